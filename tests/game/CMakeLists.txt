if(GEMREEL_GAME)
    gemreel_unit_tests(gemreel_app_game)
endif()
