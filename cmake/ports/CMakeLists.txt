# The game's libraries for a system that has no packages of them: static, and only the parts that it
# uses. scripts/port.sh builds this. Their own builds would spend minutes probing the system.
cmake_minimum_required(VERSION 3.18)
project(gemreel-ports LANGUAGES C)

set(SOURCES "" CACHE PATH "The folder of unpacked source packages")
add_compile_options(-O2 -w -ffunction-sections -fdata-sections)
add_compile_definitions(NDEBUG)

# port(LIBRARY PACKAGE ...) installs a library with its pkg-config file and its licence. Paths are
# patterns within the package, and what it NEEDS comes before it.
function(port library package)
    cmake_parse_arguments(PARSE_ARGV 2 arg "" "MODULE;HEADER_FOLDER;LICENSE"
                          "FILES;EXCEPT;HEADERS;INCLUDE;DEFINE;NEEDS;LINK")
    set(top ${SOURCES}/${package})
    list(TRANSFORM arg_INCLUDE PREPEND ${top}/ OUTPUT_VARIABLE INCLUDE)
    foreach(paths FILES EXCEPT HEADERS)
        list(TRANSFORM arg_${paths} PREPEND ${top}/)
        file(GLOB ${paths} ${arg_${paths}} "")
    endforeach()
    list(REMOVE_ITEM FILES ${EXCEPT} "")

    add_library(${library} STATIC ${FILES})
    target_include_directories(${library} PUBLIC ${INCLUDE} PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
    target_compile_definitions(${library} PRIVATE ${arg_DEFINE})
    target_link_libraries(${library} PRIVATE ${arg_NEEDS})

    file(STRINGS ${top}/debian/changelog release LIMIT_COUNT 1)
    string(REGEX MATCH "[0-9]+(\\.[0-9]+)+" version "${release}")
    set(libraries ${library} ${arg_LINK})
    list(JOIN libraries " -l" libraries)
    set(module ${arg_MODULE} ${library})
    list(GET module 0 module)
    set(module_of_${library} ${module} PARENT_SCOPE)
    foreach(needed IN LISTS arg_NEEDS)
        string(APPEND requires " ${module_of_${needed}}")
    endforeach()
    configure_file(library.pc.in ${module}.pc @ONLY)

    install(TARGETS ${library} DESTINATION lib)
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${module}.pc DESTINATION lib/pkgconfig)
    install(FILES ${HEADERS} DESTINATION include/${arg_HEADER_FOLDER})
    # Debian's file names every author, but only points to the text of the longer licences.
    install(FILES ${top}/debian/copyright DESTINATION licenses RENAME ${package}.txt)
    if(arg_LICENSE)
        install(FILES ${top}/${arg_LICENSE} DESTINATION licenses RENAME ${package}-license.txt)
    endif()
endfunction()

port(z zlib MODULE zlib HEADERS zlib.h zconf.h INCLUDE . FILES adler32.c crc32.c inf*.c zutil.c)

port(webp libwebp MODULE libwebp HEADERS src/webp/*.h HEADER_FOLDER webp INCLUDE . src
     FILES sharpyuv/*.c src/dec/*.c src/dsp/*.c src/enc/*.c src/utils/*.c
     EXCEPT src/dsp/*_mips*.c src/dsp/*_msa.c src/dsp/*_neon.c)

port(freetype freetype MODULE freetype2 INCLUDE include LICENSE docs/FTL.TXT
     FILES src/base/ftbase.c src/base/ftbitmap.c src/base/ftdebug.c src/base/ftglyph.c
           src/base/ftinit.c src/base/ftmm.c src/base/ftstroke.c src/base/ftsystem.c
           src/autofit/autofit.c src/cff/cff.c src/gzip/ftgzip.c src/psaux/psaux.c
           src/pshinter/pshinter.c src/psnames/psnames.c src/sfnt/sfnt.c src/smooth/smooth.c
           src/truetype/truetype.c
     DEFINE FT2_BUILD_LIBRARY FT_CONFIG_MODULES_H=<freetype_modules.h>
            FT_CONFIG_OPTION_SYSTEM_ZLIB
     NEEDS z)
configure_file(freetype_modules.h . COPYONLY)

# SDL comes with a configuration for each of these systems.
if(WIN32)
    set(sdl_files src/*/windows/*.c src/audio/directsound/*.c src/audio/wasapi/*.c
        src/audio/winmm/*.c src/joystick/hidapi/*.c src/render/direct3d*/*.c src/render/opengl/*.c
        src/thread/generic/SDL_syscond.c)
    set(sdl_link gdi32 imm32 ole32 oleaut32 setupapi uuid version winmm)
    # For users' pictures, which libvips reads on Linux.
    set(image_formats LOAD_GIF LOAD_JPG LOAD_WEBP)
    set(image_needs webp)
elseif(EMSCRIPTEN)
    set(sdl_files src/*/emscripten/*.c src/loadso/dlopen/*.c src/thread/generic/*.c
        src/timer/unix/*.c src/render/opengles2/*.c)
endif()
port(SDL2 libsdl2 MODULE sdl2 HEADERS include/*.h INCLUDE include LINK ${sdl_link}
     FILES src/*.c src/*/*.c src/audio/disk/*.c src/audio/dummy/*.c src/joystick/virtual/*.c
           src/render/software/*.c src/sensor/dummy/*.c src/video/dummy/*.c
           src/video/yuv2rgb/*.c ${sdl_files}
     EXCEPT src/main/*/*.c src/test/*.c)
if(WIN32)
    target_compile_options(SDL2 PRIVATE -include ${CMAKE_CURRENT_SOURCE_DIR}/sdl_windows.h)
endif()

port(SDL2_image libsdl2-image HEADERS SDL_image.h FILES IMG*.c NEEDS ${image_needs} SDL2
     DEFINE USE_STBIMAGE LOAD_PNG LOAD_SVG SDL_IMAGE_SAVE_JPG=0 ${image_formats})

foreach(bits 16 32 64)
    set(SIZE${bits} int${bits}_t)
    set(USIZE${bits} uint${bits}_t)
endforeach()
set(INCLUDE_INTTYPES_H 1)
set(INCLUDE_STDINT_H 1)
set(INCLUDE_SYS_TYPES_H 1)
configure_file(${SOURCES}/libogg/include/ogg/config_types.h.in ogg/config_types.h @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/ogg/config_types.h DESTINATION include/ogg)
port(ogg libogg HEADERS include/ogg/*.h HEADER_FOLDER ogg INCLUDE include FILES src/*.c)

port(vorbisfile libvorbis HEADERS include/vorbis/*.h HEADER_FOLDER vorbis INCLUDE include NEEDS ogg
     FILES lib/*.c EXCEPT lib/barkmel.c lib/psytune.c lib/tone.c lib/vorbisenc.c)

port(SDL2_ttf libsdl2-ttf HEADERS SDL_ttf.h FILES SDL_ttf.c NEEDS freetype SDL2 DEFINE TTF_USE_SDF=0)

# One decoder, in plain C, of MP3 to 16 bits.
file(STRINGS ${SOURCES}/mpg123/configure.ac API_VERSION REGEX "^API_VERSION=")
string(REGEX MATCH "[0-9]+" API_VERSION "${API_VERSION}")
set(INCLUDE_STDLIB_H "#include <stdlib.h>")
set(INCLUDE_SYS_TYPE_H "#include <sys/types.h>")
set(BUILD_NO_LARGENAME 1)
configure_file(${SOURCES}/mpg123/src/libmpg123/mpg123.h.in mpg123.h @ONLY)
configure_file(mpg123_config.h config.h COPYONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/mpg123.h DESTINATION include)
set(decoder dct64 equalizer format frame id3 index layer3 libmpg123 ntom optimize parse readers
    stringbuf synth tabinit)
list(TRANSFORM decoder REPLACE ".+" "src/libmpg123/\\0.c")
port(mpg123 mpg123 MODULE libmpg123 HEADERS src/libmpg123/fmt123.h LICENSE COPYING
     FILES ${decoder} src/compat/compat.c src/compat/compat_str.c
     INCLUDE src src/compat src/libmpg123)

port(gif giflib HEADERS gif_lib.h
     FILES egif_lib.c gif_err.c gif_hash.c gifalloc.c openbsd-reallocarray.c)

port(csv libcsv HEADERS csv.h FILES libcsv.c LICENSE COPYING.LESSER)

port(minizip zlib HEADERS contrib/minizip/ioapi.h contrib/minizip/unzip.h NEEDS z
     FILES contrib/minizip/ioapi.c contrib/minizip/unzip.c)

file(CONFIGURE OUTPUT expat_config.h CONTENT "")
port(expat expat HEADERS expat/lib/expat.h expat/lib/expat_external.h FILES expat/lib/xml*.c
     DEFINE BYTEORDER=1234 XML_CONTEXT_BYTES=1024 XML_DTD XML_GE=1 XML_NS XML_STATIC
            $<$<NOT:$<PLATFORM_ID:Windows>>:XML_DEV_URANDOM>)
