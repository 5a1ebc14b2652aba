# The motion library, which needs only libc and libm. Other projects include this file, so it sets
# nothing but its own target.
add_library(gemreel_motion STATIC
    agenda.c create.c easing.c motion.c sequence.c sort.c table.c timeline.c tween.c tween_pool.c
    widget.c)
add_library(gemreel::motion ALIAS gemreel_motion)
set_target_properties(gemreel_motion PROPERTIES
    OUTPUT_NAME gemreel-motion EXPORT_NAME motion POSITION_INDEPENDENT_CODE ON
    C_STANDARD 11 C_STANDARD_REQUIRED ON C_EXTENSIONS OFF)
target_include_directories(gemreel_motion
    PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/../../include>
           $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>
    PRIVATE ..)

if(NOT MSVC)
    target_link_libraries(gemreel_motion PUBLIC m)
    # Arithmetic stays as written, so every processor gives the same bits.
    target_compile_options(gemreel_motion PRIVATE -fno-fast-math -ffp-contract=off)
    # These let the easings be vectorised, and change no result.
    target_compile_options(gemreel_motion PRIVATE -fno-math-errno -fno-trapping-math)
endif()

# On Windows, GCC does not align the stack for the AVX registers that it spills.
if(WIN32 OR (DEFINED GEMREEL_MOTION_AVX2 AND NOT GEMREEL_MOTION_AVX2))
    target_compile_definitions(gemreel_motion PRIVATE GEMREEL_MOTION_NO_AVX2)
endif()
