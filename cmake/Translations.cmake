# Each po/LANG.po becomes a catalogue among the assets, where the game looks for it.
file(GLOB translations CONFIGURE_DEPENDS po/*.po)
find_program(GEMREEL_MSGFMT msgfmt REQUIRED)

foreach(translation IN LISTS translations)
    get_filename_component(language ${translation} NAME_WE)
    set(folder locale/${language}/LC_MESSAGES)
    set(catalogue ${GEMREEL_ASSETS}/${folder}/gemreel.mo)
    add_custom_command(OUTPUT ${catalogue} DEPENDS ${translation} VERBATIM
        COMMAND ${CMAKE_COMMAND} -E make_directory ${GEMREEL_ASSETS}/${folder}
        COMMAND ${GEMREEL_MSGFMT} --check-format --no-hash --output-file=${catalogue} ${translation})
    install(FILES ${catalogue} DESTINATION ${GEMREEL_INSTALL_ASSETS}/${folder} COMPONENT programs)
    list(APPEND catalogues ${catalogue})
endforeach()

add_custom_target(translations DEPENDS ${catalogues})
add_dependencies(gemreel translations)
