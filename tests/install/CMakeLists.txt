if(NOT GEMREEL_GAME OR GEMREEL_SANITIZE OR NOT CMAKE_SYSTEM_NAME STREQUAL "Linux")
    return()
endif()
set(here ${CMAKE_CURRENT_SOURCE_DIR})

foreach(program gemreel gemreel-sim)
    add_test(NAME install/manual_${program} COMMAND ${here}/manual.sh
             $<TARGET_FILE:${program}> ${PROJECT_BINARY_DIR}/packaging/${program}.6)
endforeach()

add_test(NAME install/libraries COMMAND ${here}/libraries.sh ${PROJECT_BINARY_DIR})

if(GEMREEL_SHLIBDEPS AND EXISTS ${PROJECT_SOURCE_DIR}/.git)
    add_test(NAME install/clone COMMAND ${here}/clone.sh ${PROJECT_SOURCE_DIR})
    set_tests_properties(install/clone PROPERTIES TIMEOUT 900 PROCESSORS 2)
endif()

if(EXISTS ${PROJECT_SOURCE_DIR}/.git AND GEMREEL_SHLIBDEPS)
    add_test(NAME install/ci_recipe COMMAND ${here}/ci_recipe.sh)
    set_tests_properties(install/ci_recipe PROPERTIES TIMEOUT 900)
endif()
