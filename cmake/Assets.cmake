# The build tree's assets: links to the source's folders, so that an edit shows at once, beside the
# files that the build makes.
set(GEMREEL_ASSETS ${PROJECT_BINARY_DIR}/assets)
set(GEMREEL_INSTALL_ASSETS ${CMAKE_INSTALL_DATADIR}/gemreel)
file(MAKE_DIRECTORY ${GEMREEL_ASSETS})
file(GLOB asset_folders CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/assets assets/*)
foreach(folder IN LISTS asset_folders)
    if(CMAKE_HOST_WIN32)
        file(COPY ${PROJECT_SOURCE_DIR}/assets/${folder} DESTINATION ${GEMREEL_ASSETS})
    else()
        file(CREATE_LINK ${PROJECT_SOURCE_DIR}/assets/${folder} ${GEMREEL_ASSETS}/${folder} SYMBOLIC)
    endif()
endforeach()

if(GEMREEL_GAME)
    include(cmake/Fonts.cmake)
endif()
