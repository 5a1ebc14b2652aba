# The motion library beside a plain C loop and, where it and a C++ compiler are installed, tweeny.
include(CheckSymbolExists)
check_symbol_exists(mallinfo2 malloc.h GEMREEL_HAS_MALLINFO2)
if(NOT GEMREEL_HAS_MALLINFO2)
    return()
endif()

add_executable(bench-motion motion/main.c motion/library.c motion/plain_loop.c motion/sequences.c)
target_link_libraries(bench-motion PRIVATE gemreel::motion)

find_path(TWEENY_INCLUDE_DIR tweeny/tweeny.h)
include(CheckLanguage)
check_language(CXX)
if(TWEENY_INCLUDE_DIR AND CMAKE_CXX_COMPILER AND NOT GEMREEL_SANITIZE)
    enable_language(CXX)
    target_sources(bench-motion PRIVATE motion/tweeny.cpp)
    target_include_directories(bench-motion SYSTEM PRIVATE ${TWEENY_INCLUDE_DIR})
    target_compile_definitions(bench-motion PRIVATE HAS_TWEENY)
endif()
