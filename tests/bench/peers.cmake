# The program that peers.sh measures each game with.
find_package(X11 QUIET)
if(GEMREEL_GAME AND CMAKE_SYSTEM_NAME STREQUAL "Linux" AND X11_XTest_FOUND AND X11_XRes_FOUND)
    add_executable(bench-peers peers/main.c peers/desk.c peers/gems.c peers/launch.c)
    target_compile_definitions(bench-peers PRIVATE _XOPEN_SOURCE=700)
    target_link_libraries(bench-peers PRIVATE gemreel_screen_inputs X11::Xtst X11::XRes)
endif()
