# The language, warnings and sanitizers that every target shares.
option(GEMREEL_WERROR "Treat warnings as errors" OFF)
option(GEMREEL_MOTION_AVX2 "Step tweens with AVX2 on the processors that have it" ON)
set(GEMREEL_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

if(CMAKE_C_COMPILER_ID MATCHES "GNU|Clang")
    set(warnings -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wsign-conversion -Wcast-qual
        -Wdouble-promotion -Wformat=2 -Wundef -Wvla -Wwrite-strings -Wstrict-prototypes
        -Wmissing-prototypes)
    add_compile_options("$<$<COMPILE_LANGUAGE:C>:${warnings}>")
    if(GEMREEL_WERROR)
        add_compile_options($<$<COMPILE_LANGUAGE:C>:-Werror>)
    endif()
endif()

if(GEMREEL_SANITIZE)
    add_compile_options(-fsanitize=${GEMREEL_SANITIZE} -fno-sanitize-recover=all
                        -fno-omit-frame-pointer)
    add_compile_definitions(GEMREEL_SANITIZED)
    add_link_options(-fsanitize=${GEMREEL_SANITIZE})
endif()
