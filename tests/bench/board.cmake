add_executable(bench_board board.c board_scan.c)
target_link_libraries(bench_board PRIVATE gemreel_sim)
