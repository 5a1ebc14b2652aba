# Each tour plays the real game, and must meet what its file, filmstrip and trace say: see tour.c.
# `cmake --build build --target update-tours` takes them as they are now.
if(GEMREEL_GAME)
    add_executable(tour tour.c film.c senses.c trace.c ../game/rig.c)
    target_link_libraries(tour PRIVATE gemreel_app_game gemreel_test_support)
    foreach(call clock_gettime canvas_begin canvas_text canvas_posed_text canvas_art audio_play
                 audio_play_match canvas_set_fullscreen voices_set_volume music_set_volume
                 audio_set_music loader_collect game_frame canvas_gradient canvas_image canvas_fill
                 canvas_line canvas_arc canvas_panel canvas_push canvas_pop system_time
                 system_process_id system_uptime_ms image_folder_fetch slow_art_update
                 loader_request catalogue_translate)
        target_link_options(tour PRIVATE LINKER:--wrap=${call})
    endforeach()
    add_custom_target(update-tours)

    file(GLOB tours CONFIGURE_DEPENDS *.tour)
    foreach(file IN LISTS tours)
        get_filename_component(name ${file} NAME_WE)
        set(folder ${CMAKE_CURRENT_BINARY_DIR}/${name})
        file(MAKE_DIRECTORY ${folder})
        foreach(fixtures frozen pictures replays)
            file(CREATE_LINK ${PROJECT_SOURCE_DIR}/tests/${fixtures} ${folder}/${fixtures} SYMBOLIC)
        endforeach()
        file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR} ${folder}/tours SYMBOLIC)
        add_test(NAME tours/${name} COMMAND tour ${name} WORKING_DIRECTORY ${folder})
        add_custom_target(update-tour-${name} COMMAND tour ${name} --update
                          WORKING_DIRECTORY ${folder})
        add_dependencies(update-tours update-tour-${name})
    endforeach()
endif()
