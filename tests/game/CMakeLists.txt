if(GEMREEL_GAME)
    # The rig stands between the game and the calendar.
    add_link_options(LINKER:--wrap=clock_gettime)
    gemreel_unit_tests(gemreel_app_game)
endif()
