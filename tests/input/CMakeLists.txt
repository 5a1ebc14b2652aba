if(GEMREEL_SIM)
    gemreel_unit_tests(gemreel_screen_inputs)
endif()
