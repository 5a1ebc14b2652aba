# Each script drives the built programs as a user would, in a scratch folder of its own.
function(gemreel_program_test name)
    add_test(NAME programs/${name}
             COMMAND ${ARGN} ${CMAKE_CURRENT_SOURCE_DIR}/${name}.sh ${PROJECT_BINARY_DIR})
    set_tests_properties(programs/${name} PROPERTIES TIMEOUT 300)
endfunction()

if(GEMREEL_SIM AND UNIX AND NOT CMAKE_CROSSCOMPILING)
    gemreel_program_test(bot_and_tables)
    gemreel_program_test(check)
    gemreel_program_test(foreign_files)
    gemreel_program_test(frozen)
    gemreel_program_test(inspect)
    gemreel_program_test(update)
    if(GEMREEL_GAME)
        gemreel_program_test(game_options)
    endif()
    if(GEMREEL_GAME AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
        gemreel_program_test(window)
        gemreel_program_test(language)
        add_test(NAME programs/translations
                 COMMAND ${PROJECT_SOURCE_DIR}/scripts/update-translations --check)
    endif()
endif()
