# Each replay's last frame must look like the PNG of the same name.
# `cmake --build build --target update-pictures` takes the frames as they are now.
if(GEMREEL_GAME)
    add_executable(compare_picture compare.c)
    target_link_libraries(compare_picture PRIVATE PkgConfig::SDL)
    add_custom_target(update-pictures)
    add_dependencies(update-pictures gemreel)

    file(GLOB scenes CONFIGURE_DEPENDS *.replay)
    foreach(scene IN LISTS scenes)
        get_filename_component(name ${scene} NAME_WE)
        set(size 640x360)
        if(name MATCHES "portrait")
            set(size 360x560)
        endif()
        set(shoot ${CMAKE_COMMAND} -E env LC_ALL=C LANGUAGE= $<TARGET_FILE:gemreel> --replay ${scene}
            --tables ${PROJECT_SOURCE_DIR}/tests/frozen/tables --window ${size} --screenshot)
        set(wanted ${CMAKE_CURRENT_SOURCE_DIR}/${name}.png)
        add_test(NAME pictures/${name}/shoot COMMAND ${shoot} ${name}.png)
        add_test(NAME pictures/${name}
                 COMMAND compare_picture ${wanted} ${CMAKE_CURRENT_BINARY_DIR}/${name}.png
                         ${CMAKE_CURRENT_BINARY_DIR}/${name}.difference.png)
        set_tests_properties(pictures/${name}/shoot PROPERTIES FIXTURES_SETUP picture_${name})
        set_tests_properties(pictures/${name} PROPERTIES FIXTURES_REQUIRED picture_${name})
        add_custom_command(TARGET update-pictures POST_BUILD COMMAND ${shoot} ${wanted})
    endforeach()
endif()
