if(GEMREEL_GAME)
    # The rig stands between the game and the calendar.
    add_link_options(LINKER:--wrap=clock_gettime)
    gemreel_unit_tests(gemreel_app_game)
    foreach(call SDL_GetPerformanceCounter SDL_Delay SDL_WaitEventTimeout canvas_end
                 canvas_is_visible canvas_waits_for_vsync SDL_NumJoysticks)
        target_link_options(test_game_loop PRIVATE LINKER:--wrap=${call})
    endforeach()
    foreach(call map_request_make SDL_ShowWindow SDL_SetWindowFullscreen SDL_PollEvent canvas_end
                 loader_request)
        target_link_options(test_game_start PRIVATE LINKER:--wrap=${call})
    endforeach()
    foreach(call canvas_begin canvas_text canvas_panel TTF_SizeUTF8)
        target_link_options(test_game_layout PRIVATE LINKER:--wrap=${call})
    endforeach()
    target_link_options(test_game_window_save PRIVATE LINKER:--wrap=canvas_shape)
    target_link_options(test_game_devices PRIVATE LINKER:--wrap=canvas_set_fullscreen)
endif()
