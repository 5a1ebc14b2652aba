# A project of a user's, which finds the installed library in both ways. check.cmake builds it.
cmake_minimum_required(VERSION 3.18...3.20)
project(example LANGUAGES ${LANGUAGE})

find_package(gemreel 1.0 REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(MOTION REQUIRED IMPORTED_TARGET gemreel-motion)

set_source_files_properties(example.c PROPERTIES LANGUAGE ${LANGUAGE})
add_compile_options(-Wall -Wextra -Wpedantic -Werror)
set(CMAKE_NO_SYSTEM_FROM_IMPORTED ON)

add_executable(by_cmake example.c)
target_link_libraries(by_cmake PRIVATE gemreel::motion)
add_executable(by_pkg_config example.c)
target_link_libraries(by_pkg_config PRIVATE PkgConfig::MOTION)
# Some projects keep GNU's old meaning of `inline`.
target_compile_options(by_pkg_config PRIVATE $<$<COMPILE_LANGUAGE:C>:-fgnu89-inline>)
