if(GEMREEL_GAME)
    gemreel_unit_tests(gemreel_view)
endif()
