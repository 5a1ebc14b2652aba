# scripts/test-desktops runs the scripts here, which need more servers than the other tests.
if(GEMREEL_GAME AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
    add_executable(desktop-probe probe.c)
    target_link_libraries(desktop-probe PRIVATE gemreel_view)
    target_link_options(desktop-probe PRIVATE LINKER:--wrap=system_may_have_gpu)
    set_target_properties(desktop-probe PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endif()
