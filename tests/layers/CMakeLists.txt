if(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND NOT CMAKE_CROSSCOMPILING)
    foreach(layer motion base match sim platform formats ui gfx audio view
                  screen_inputs screen_views app_run app_cli app_game)
        if(TARGET gemreel_${layer})
            list(APPEND libraries $<TARGET_FILE:gemreel_${layer}>)
        endif()
    endforeach()
    add_test(NAME layers COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/check.sh ${libraries})
endif()
add_test(NAME layers/modes COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/modes.sh
         WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}/src)
add_test(NAME layers/screens COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/screens.sh
         WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}/src)
add_test(NAME layers/platform COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/platform.sh
         WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}/src)
