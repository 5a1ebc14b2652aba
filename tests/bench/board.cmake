add_executable(bench-board board.c board_scan.c)
target_link_libraries(bench-board PRIVATE gemreel_sim)
