# What is installed beside the programs. No file holds the prefix, so an installed tree can move.
function(gemreel_install_manual page)
    configure_file(packaging/${page}.in packaging/${page} @ONLY)
    install(FILES ${PROJECT_BINARY_DIR}/packaging/${page}
            DESTINATION ${CMAKE_INSTALL_MANDIR}/man6 COMPONENT programs)
endfunction()

# From the source, since the build tree's assets are links.
install(DIRECTORY assets/ DESTINATION ${GEMREEL_INSTALL_ASSETS} COMPONENT programs)
install(DIRECTORY docs/ DESTINATION ${CMAKE_INSTALL_DOCDIR} COMPONENT programs)
install(FILES LICENSE RENAME copyright DESTINATION ${CMAKE_INSTALL_DOCDIR} COMPONENT programs)
gemreel_install_manual(gemreel-sim.6)

if(GEMREEL_GAME)
    gemreel_install_manual(gemreel.6)
    install(DIRECTORY ${GEMREEL_ASSETS}/fonts
            DESTINATION ${GEMREEL_INSTALL_ASSETS} COMPONENT programs)
    install(FILES packaging/gemreel.desktop
            DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/applications COMPONENT programs)
    install(FILES packaging/invalid.gemreel.Gemreel.metainfo.xml
            DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/metainfo COMPONENT programs)
    install(FILES assets/art/icon.svg RENAME gemreel.svg
            DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/icons/hicolor/scalable/apps COMPONENT programs)
endif()
