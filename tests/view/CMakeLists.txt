if(GEMREEL_GAME)
    gemreel_unit_tests(gemreel_screen_views)
endif()
