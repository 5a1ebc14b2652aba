# Programs that scripts/test-windows builds and runs. Elsewhere only scripts/lint has a use for them.
if(GEMREEL_GAME)
    foreach(program check_system describe_picture)
        add_executable(${program} EXCLUDE_FROM_ALL ${program}.c)
        target_link_libraries(${program} PRIVATE gemreel_gfx)
    endforeach()
endif()
