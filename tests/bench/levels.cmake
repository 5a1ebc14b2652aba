add_executable(bench-levels levels.c ../sim/plain_board.c ../sim/plain_level.c)
target_include_directories(bench-levels PRIVATE ..)
target_link_libraries(bench-levels PRIVATE gemreel_formats)
target_compile_definitions(bench-levels PRIVATE BENCH_SOURCE="${CMAKE_CURRENT_SOURCE_DIR}")
