# What CPack makes: a .tar.gz that runs from wherever it is unpacked and, on Debian, a .deb.
set(CPACK_GENERATOR TGZ)
find_program(GEMREEL_SHLIBDEPS dpkg-shlibdeps)
if(GEMREEL_SHLIBDEPS)
    list(APPEND CPACK_GENERATOR DEB)
endif()

string(TOLOWER gemreel-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}
       CPACK_PACKAGE_FILE_NAME)
set(CPACK_PACKAGE_CONTACT "The Gemreel contributors <maintainer@gemreel.invalid>"
    CACHE STRING "Who answers for the packages")
set(CPACK_PACKAGE_DESCRIPTION
    "Swap gems against the clock or at leisure, strike with your matches in
real-time duels, and fit the runes that you win onto a board. Every run is
recorded; gemreel-sim checks and inspects recordings without a window.")
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
if(GEMREEL_PICTURES)
    set(CPACK_DEBIAN_PACKAGE_DEPENDS webp-pixbuf-loader) # for WebP inside an SVG
endif()

include(CPack)
