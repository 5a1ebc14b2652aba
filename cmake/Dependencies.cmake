# Each part builds when its libraries are there: the motion library needs none.
find_package(PkgConfig QUIET)
if(PKG_CONFIG_FOUND)
    pkg_check_modules(SDL QUIET IMPORTED_TARGET sdl2>=2.0.18 SDL2_image>=2.6 SDL2_ttf SDL2_mixer
                      libmpg123>=1.27 libwebp)
    pkg_check_modules(PICTURES QUIET IMPORTED_TARGET vips>=8.12 librsvg-2.0>=2.52)
    pkg_check_modules(WORKBOOKS QUIET IMPORTED_TARGET minizip expat)
    if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
        pkg_check_modules(WAYLAND QUIET IMPORTED_TARGET wayland-client)
    endif()
    pkg_check_modules(CMOCKA QUIET IMPORTED_TARGET cmocka)
endif()
find_package(GIF 5.1 QUIET)
find_library(CSV_LIBRARY csv)
find_path(CSV_INCLUDE_DIR csv.h)

include(CMakeDependentOption)
cmake_dependent_option(GEMREEL_SIM "Build gemreel-sim" ON "CSV_LIBRARY" OFF)
cmake_dependent_option(GEMREEL_GAME "Build the game" ON "GEMREEL_SIM;SDL_FOUND;GIF_FOUND" OFF)
cmake_dependent_option(GEMREEL_PICTURES "Build gemreel-picture, which decodes users' pictures" ON
                       "GEMREEL_GAME;PICTURES_FOUND;UNIX" OFF)
cmake_dependent_option(GEMREEL_WORKBOOKS "Read tables from .xlsx" ON "WORKBOOKS_FOUND" OFF)
cmake_dependent_option(GEMREEL_TESTS "Build the tests" ON "CMOCKA_FOUND" OFF)

if(NOT CSV_LIBRARY)
    message(WARNING "Building only the motion library: the programs need libcsv.")
elseif(NOT (SDL_FOUND AND GIF_FOUND) AND NOT "$CACHE{GEMREEL_GAME}" STREQUAL "OFF")
    message(WARNING "Not building the game: it needs SDL2, SDL2_image 2.6, SDL2_ttf, SDL2_mixer, "
                    "libmpg123, libwebp and giflib.")
elseif(GEMREEL_GAME AND NOT PICTURES_FOUND)
    message(WARNING "The game will show only its own pictures: others need libvips and librsvg.")
endif()
