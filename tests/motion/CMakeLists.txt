gemreel_unit_tests(gemreel::motion)
target_include_directories(test_motion_model PRIVATE ${PROJECT_SOURCE_DIR}/src)

# The model again, with the loop that a processor without AVX2 runs in place of the library's.
add_executable(test_motion_model_baseline
    test_model.c fixture.c ${PROJECT_SOURCE_DIR}/src/motion/table.c)
target_include_directories(test_motion_model_baseline PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_compile_definitions(test_motion_model_baseline PRIVATE GEMREEL_MOTION_NO_AVX2)
target_compile_options(test_motion_model_baseline PRIVATE
    $<TARGET_PROPERTY:gemreel_motion,COMPILE_OPTIONS>)
target_link_libraries(test_motion_model_baseline PRIVATE gemreel::motion gemreel_test_support)
add_test(NAME motion/model_baseline COMMAND test_motion_model_baseline)

add_executable(easing-picture picture/easing_picture.c)
target_link_libraries(easing-picture PRIVATE gemreel::motion)

if(CMAKE_CROSSCOMPILING)
    return()
endif()

add_test(NAME motion/picture COMMAND ${CMAKE_COMMAND}
    -DPROGRAM=$<TARGET_FILE:easing-picture> -DPICTURE=${PROJECT_SOURCE_DIR}/docs/images/easings.svg
    -P ${CMAKE_CURRENT_SOURCE_DIR}/picture/check.cmake)

add_test(NAME motion/symbols COMMAND ${CMAKE_COMMAND}
    -DNM=${CMAKE_NM} -DLIBRARY=$<TARGET_FILE:gemreel_motion>
    -P ${CMAKE_CURRENT_SOURCE_DIR}/symbols.cmake)

# A sanitized library links only with the runtime of the compiler that built it.
if(CMAKE_C_COMPILER_ID STREQUAL "GNU")
    find_program(GEMREEL_MATCHING_CXX g++)
else()
    find_program(GEMREEL_MATCHING_CXX NAMES clang++ c++)
endif()
set(languages C)
if(GEMREEL_MATCHING_CXX)
    list(APPEND languages CXX)
endif()
set(C_compiler ${CMAKE_C_COMPILER})
set(CXX_compiler ${GEMREEL_MATCHING_CXX})
foreach(language IN LISTS languages)
    add_test(NAME motion/installed_${language} COMMAND ${CMAKE_COMMAND}
        -DBUILD=${PROJECT_BINARY_DIR} -DSCRATCH=${CMAKE_CURRENT_BINARY_DIR}/installed_${language}
        -DLIBDIR=${CMAKE_INSTALL_LIBDIR} -DLANGUAGE=${language} -DCOMPILER=${${language}_compiler}
        -DSANITIZE=${GEMREEL_SANITIZE} -DGENERATOR=${CMAKE_GENERATOR}
        -P ${CMAKE_CURRENT_SOURCE_DIR}/installed/check.cmake)
    # Each writes the build's install manifest.
    set_tests_properties(motion/installed_${language} PROPERTIES RESOURCE_LOCK install_manifest)
endforeach()

foreach(way add_subdirectory FetchContent)
    add_test(NAME motion/guest_${way} COMMAND ${CMAKE_COMMAND}
        -DSOURCE=${PROJECT_SOURCE_DIR} -DSCRATCH=${CMAKE_CURRENT_BINARY_DIR}/guest_${way}
        -DWAY=${way} -DCOMPILER=${CMAKE_C_COMPILER} -DGENERATOR=${CMAKE_GENERATOR}
        -P ${CMAKE_CURRENT_SOURCE_DIR}/guest/check.cmake)
endforeach()
