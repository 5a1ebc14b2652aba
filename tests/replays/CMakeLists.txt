# Each replay is a test. Outside shipped/, one that depends on tables carries them or has the line
# `tables ../../frozen/tables`, so that editing the game's own tables breaks none of them.
if(GEMREEL_SIM)
    file(GLOB_RECURSE replays CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.replay)
    foreach(replay IN LISTS replays)
        string(REGEX REPLACE "\\.replay$" "" name ${replay})
        add_test(NAME replays/${name}
                 COMMAND gemreel-sim check ${CMAKE_CURRENT_SOURCE_DIR}/${replay})
    endforeach()
endif()
