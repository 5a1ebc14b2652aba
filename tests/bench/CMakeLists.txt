# Benchmarks are built with the tests and run by hand: see docs/performance.md.
file(GLOB benchmarks CONFIGURE_DEPENDS *.cmake)
foreach(benchmark IN LISTS benchmarks)
    include(${benchmark})
endforeach()
