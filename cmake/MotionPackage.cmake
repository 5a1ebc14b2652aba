# Installs the motion library as a package of its own, for CMake and for pkg-config.
include(CMakePackageConfigHelpers)
write_basic_package_version_file(gemreel-config-version.cmake COMPATIBILITY SameMajorVersion)
file(RELATIVE_PATH pc_to_include
    ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(src/motion/gemreel-motion.pc.in gemreel-motion.pc @ONLY)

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
