# The motion library, which needs only libc and libm and is installed as a package of its own.
add_library(gemreel_motion STATIC
    create.c easing.c motion.c sequence.c table.c timeline.c tween.c tween_pool.c widget.c)
add_library(gemreel::motion ALIAS gemreel_motion)
set_target_properties(gemreel_motion PROPERTIES
    OUTPUT_NAME gemreel-motion EXPORT_NAME motion POSITION_INDEPENDENT_CODE ON)
target_include_directories(gemreel_motion
    PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
           $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>
    PRIVATE ${PROJECT_SOURCE_DIR}/src)

if(NOT MSVC)
    target_link_libraries(gemreel_motion PUBLIC m)
    # Arithmetic stays as written, so every processor gives the same bits.
    target_compile_options(gemreel_motion PRIVATE -fno-fast-math -ffp-contract=off)
    # These let the easings be vectorised, and change no result.
    target_compile_options(gemreel_motion PRIVATE -fno-math-errno -fno-trapping-math)
endif()

option(GEMREEL_MOTION_AVX2 "Step tweens with AVX2 on the processors that have it" ON)
# On Windows, GCC does not align the stack for the AVX registers that it spills.
if(WIN32 OR NOT GEMREEL_MOTION_AVX2)
    target_compile_definitions(gemreel_motion PRIVATE GEMREEL_MOTION_NO_AVX2)
endif()

include(CMakePackageConfigHelpers)
write_basic_package_version_file(gemreel-config-version.cmake COMPATIBILITY SameMajorVersion)
file(RELATIVE_PATH pc_to_include
    ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(gemreel-motion.pc.in gemreel-motion.pc @ONLY)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/gemreel)
install(TARGETS gemreel_motion EXPORT gemreel
    ARCHIVE DESTINATION ${CMAKE_INSTALL_LIBDIR} COMPONENT motion)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/include/gemreel
    DESTINATION ${CMAKE_INSTALL_INCLUDEDIR} COMPONENT motion)
install(EXPORT gemreel NAMESPACE gemreel:: FILE gemreel-config.cmake
    DESTINATION ${package_folder} COMPONENT motion)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/gemreel-config-version.cmake
    DESTINATION ${package_folder} COMPONENT motion)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/gemreel-motion.pc
    DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig COMPONENT motion)
