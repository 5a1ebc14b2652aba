# Makes a cmocka test of each test_*.c in the calling folder. Each runs in a scratch folder of its
# own, and the folder's other sources are helpers that all of them share.
function(gemreel_unit_tests library)
    get_filename_component(kind ${CMAKE_CURRENT_SOURCE_DIR} NAME)
    file(GLOB tests CONFIGURE_DEPENDS test_*.c)
    file(GLOB helpers CONFIGURE_DEPENDS *.c)
    list(FILTER helpers EXCLUDE REGEX "/test_[^/]*$")
    # The game looks for it beside the running program.
    file(CREATE_LINK ${PROJECT_BINARY_DIR}/gemreel-picture
         ${CMAKE_CURRENT_BINARY_DIR}/gemreel-picture SYMBOLIC)
    if(NOT GEMREEL_PICTURES)
        list(FILTER tests EXCLUDE REGEX "/test_title_(cards|pictures)\\.c$")
    endif()
    foreach(source IN LISTS tests)
        get_filename_component(name ${source} NAME_WE)
        string(REGEX REPLACE "^test_" "" name ${name})
        set(target test_${kind}_${name})
        add_executable(${target} ${source} ${helpers})
        target_link_libraries(${target} PRIVATE ${library} gemreel_test_support)
        if(GEMREEL_PICTURES AND library MATCHES "gfx|views|game")
            add_dependencies(${target} gemreel-picture)
        endif()
        file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/${name})
        add_test(NAME ${kind}/${name} COMMAND ${target}
                 WORKING_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/${name})
    endforeach()
endfunction()

add_library(gemreel_test_support STATIC support/support.c)
target_include_directories(gemreel_test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(gemreel_test_support PUBLIC PkgConfig::CMOCKA)
# Writes the workbooks that the tests read.
pkg_check_modules(LIBZIP QUIET IMPORTED_TARGET libzip)
target_compile_definitions(gemreel_test_support PUBLIC _XOPEN_SOURCE=700
    GEMREEL_ASSETS="${GEMREEL_ASSETS}" GEMREEL_SOURCE="${PROJECT_SOURCE_DIR}")
if(GEMREEL_SIM)
    target_sources(gemreel_test_support PRIVATE support/folders.c)
    target_link_libraries(gemreel_test_support PRIVATE gemreel_formats)
endif()

# Each folder with a CMakeLists.txt is one kind of test.
file(GLOB kinds CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(kind IN LISTS kinds)
    get_filename_component(folder ${kind} DIRECTORY)
    add_subdirectory(${folder})
endforeach()
