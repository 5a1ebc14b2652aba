if(GEMREEL_SIM AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
    add_executable(bench-commands commands.c measure.c large_tables.c)
    target_link_libraries(bench-commands PRIVATE gemreel_formats)
    target_compile_definitions(bench-commands PRIVATE _GNU_SOURCE
        GEMREEL_ASSETS="${GEMREEL_ASSETS}" GEMREEL_SIM_PROGRAM="$<TARGET_FILE:gemreel-sim>")
    add_dependencies(bench-commands gemreel-sim)
endif()

if(GEMREEL_GAME AND CMAKE_SYSTEM_NAME STREQUAL "Linux" AND NOT GEMREEL_SANITIZE)
    add_executable(bench-frames frames.c measure.c large_tables.c allocations.c)
    target_link_libraries(bench-frames PRIVATE gemreel_app_game)
    target_compile_definitions(bench-frames PRIVATE _GNU_SOURCE GEMREEL_ASSETS="${GEMREEL_ASSETS}")
    # The game looks for it beside the running program.
    file(CREATE_LINK ${PROJECT_BINARY_DIR}/gemreel-picture
         ${CMAKE_CURRENT_BINARY_DIR}/gemreel-picture SYMBOLIC)
endif()
