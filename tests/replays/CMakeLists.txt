# Each replay is a test. All but those in shipped/ run on the frozen tables, so that editing the
# game's own tables breaks none of them.
if(GEMREEL_SIM)
    file(GLOB_RECURSE replays CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.replay)
    foreach(replay IN LISTS replays)
        set(tables --tables ${PROJECT_SOURCE_DIR}/tests/frozen/tables)
        if(replay MATCHES "^shipped/")
            set(tables "")
        endif()
        string(REGEX REPLACE "\\.replay$" "" name ${replay})
        add_test(NAME replays/${name}
                 COMMAND gemreel-sim check ${tables} ${CMAKE_CURRENT_SOURCE_DIR}/${replay})
    endforeach()
endif()
