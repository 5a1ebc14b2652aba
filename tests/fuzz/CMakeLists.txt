if(NOT GEMREEL_SIM OR NOT UNIX)
    return()
endif()

add_library(fuzz_readers STATIC readers.c)
target_link_libraries(fuzz_readers PUBLIC gemreel_app_run gemreel_test_support)
if(GEMREEL_WORKBOOKS AND LIBZIP_FOUND)
    target_sources(fuzz_readers PRIVATE workbook.c ../workbooks/book.c)
    target_link_libraries(fuzz_readers PRIVATE PkgConfig::LIBZIP)
    target_compile_definitions(fuzz_readers PUBLIC GEMREEL_WORKBOOKS PRIVATE _POSIX_C_SOURCE=200809L)
endif()

add_executable(test_fuzz_readers test_readers.c mutate.c)
target_link_libraries(test_fuzz_readers PRIVATE fuzz_readers)
file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/readers)
add_test(NAME fuzz/seeds
         COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/seeds.sh $<TARGET_FILE:gemreel-sim> seeds)
add_test(NAME fuzz/readers COMMAND test_fuzz_readers
         WORKING_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/readers)
set_tests_properties(fuzz/seeds PROPERTIES FIXTURES_SETUP fuzz_seeds)
set_tests_properties(fuzz/readers PROPERTIES FIXTURES_REQUIRED fuzz_seeds TIMEOUT 600)

# Built only when asked for by name, as scripts/fuzz does.
foreach(reader replay progress zen scores stars records clip config table level workbook)
    add_executable(fuzz-${reader} EXCLUDE_FROM_ALL libfuzzer.c)
    target_compile_definitions(fuzz-${reader} PRIVATE FUZZ_READER=fuzz_${reader})
    target_link_libraries(fuzz-${reader} PRIVATE fuzz_readers -fsanitize=fuzzer)
endforeach()
