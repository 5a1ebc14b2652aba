# Users' pictures, through the real gemreel-picture. Each test writes its own files.
if(GEMREEL_PICTURES)
    gemreel_unit_tests("gemreel_gfx;PkgConfig::PICTURES")
endif()
