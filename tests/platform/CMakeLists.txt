if(GEMREEL_SIM)
    gemreel_unit_tests(gemreel_platform)
endif()
