if(GEMREEL_GAME)
    gemreel_unit_tests(gemreel_screen_views)
    foreach(call SDL_GetDisplayUsableBounds SDL_GetCurrentDisplayMode SDL_GetWindowFlags
                 SDL_MaximizeWindow SDL_SetWindowFullscreen SDL_GetWindowSize SDL_SetWindowIcon
                 SDL_GetWindowSurface SDL_UpdateWindowSurfaceRects SDL_GetPerformanceCounter
                 SDL_GetTicks64 SDL_GL_GetProcAddress SDL_CreateRenderer SDL_RenderPresent
                 system_may_have_gpu)
        target_link_options(test_view_window PRIVATE LINKER:--wrap=${call})
    endforeach()
    # OpenGL's libraries keep memory to the end.
    set_tests_properties(view/window PROPERTIES ENVIRONMENT ASAN_OPTIONS=detect_leaks=0)
    target_link_options(test_view_audio PRIVATE LINKER:--wrap=SDL_OpenAudioDevice)
    target_link_options(test_view_sound_files PRIVATE LINKER:--wrap=SDL_GetTicks64)
    target_link_options(test_view_sound_device PRIVATE
                        LINKER:--wrap=SDL_GetTicks64,--wrap=SDL_OpenAudioDevice)
endif()
