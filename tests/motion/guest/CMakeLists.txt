# A project of a user's, with tests, packages and an older C, that takes $ENV{GUEST} in.
cmake_minimum_required(VERSION 3.18)
project(host LANGUAGES C)
set(CMAKE_C_STANDARD 99)
enable_testing()

if(WAY STREQUAL "FetchContent")
    include(FetchContent)
    FetchContent_Declare(gemreel SOURCE_DIR $ENV{GUEST})
    FetchContent_MakeAvailable(gemreel)
else()
    add_subdirectory($ENV{GUEST} gemreel)
endif()

add_executable(example ../installed/example.c)
target_link_libraries(example PRIVATE gemreel::motion)
install(FILES CMakeLists.txt DESTINATION share)
include(CPack)

file(GENERATE OUTPUT flags.txt CONTENT "$<TARGET_PROPERTY:example,COMPILE_OPTIONS>
$<TARGET_PROPERTY:example,COMPILE_DEFINITIONS> $<TARGET_PROPERTY:example,COMPILE_FEATURES>
$<TARGET_PROPERTY:example,LINK_OPTIONS> $<TARGET_PROPERTY:example,C_STANDARD>")
