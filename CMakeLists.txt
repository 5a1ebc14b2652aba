cmake_minimum_required(VERSION 3.18)

# Inside another project this is the motion library alone. Even project() would leave a mark there:
# it lends its version to a host that has none.
if(NOT CMAKE_SOURCE_DIR STREQUAL CMAKE_CURRENT_SOURCE_DIR)
    enable_language(C)
    add_subdirectory(src/motion)
    return()
endif()

project(gemreel VERSION 1.0.0 LANGUAGES C
        DESCRIPTION "A match-3 with a card carousel, a rune board and duels")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Debug, Release or RelWithDebInfo" FORCE)
endif()

include(GNUInstallDirs)
include(cmake/Compiler.cmake)
include(cmake/Dependencies.cmake)
include(cmake/Assets.cmake)

add_subdirectory(src)

include(cmake/MotionPackage.cmake)
if(GEMREEL_SIM)
    include(cmake/Install.cmake)
endif()
if(GEMREEL_GAME)
    include(cmake/Translations.cmake)
    include(cmake/Packages.cmake)
endif()

if(WIN32 AND GEMREEL_SIM)
    include(cmake/Windows.cmake)
endif()

if(GEMREEL_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
