# One library for each layer. A layer links only those before it; tests/layers checks the symbols.
function(gemreel_library target sources)
    add_library(${target} STATIC ${sources})
    target_include_directories(${target} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
    target_link_libraries(${target} PUBLIC ${ARGN})
endfunction()

function(gemreel_layer name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.c)
    list(FILTER sources EXCLUDE REGEX "/main\\.c$")
    string(REPLACE "/" "_" target gemreel_${name})
    gemreel_library(${target} "${sources}" ${ARGN})
endfunction()

# screens/ is two layers: the files whose names end in input.c need no SDL, and the rest draw.
file(GLOB_RECURSE screen_inputs CONFIGURE_DEPENDS screens/*input.c)
file(GLOB_RECURSE screen_views CONFIGURE_DEPENDS screens/*.c)
list(REMOVE_ITEM screen_views ${screen_inputs})

function(gemreel_program name folder)
    string(REPLACE "/" "_" library gemreel_${folder})
    add_executable(${name} ${folder}/main.c)
    target_link_libraries(${name} PRIVATE ${library})
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY $<1:${PROJECT_BINARY_DIR}>)
    install(TARGETS ${name} COMPONENT programs)
endfunction()

add_subdirectory(motion)
gemreel_layer(base)
gemreel_layer(match gemreel_base)
# As one file, so that a whole move is compiled into one function.
set_target_properties(gemreel_match PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
# Loading two words at once, just after they were stored one by one, stalls: a tenth slower.
target_compile_options(gemreel_match PRIVATE -fno-tree-vectorize)
gemreel_layer(sim gemreel_match gemreel::motion)

if(GEMREEL_SIM)
    add_library(gemreel_platform STATIC
        platform/assets.c platform/catalogue.c platform/files.c platform/folder_watch.c
        platform/threads.c
        platform/$<IF:$<PLATFORM_ID:Windows>,windows,posix>.c
        platform/child_$<IF:$<PLATFORM_ID:Windows,Emscripten>,none,posix>.c)
    find_package(Threads REQUIRED)
    target_link_libraries(gemreel_platform PUBLIC gemreel_base Threads::Threads)
    gemreel_layer(formats gemreel_sim gemreel_platform ${CSV_LIBRARY})
    target_include_directories(gemreel_formats SYSTEM PRIVATE ${CSV_INCLUDE_DIR})
    if(GEMREEL_WORKBOOKS)
        target_link_libraries(gemreel_formats PRIVATE PkgConfig::WORKBOOKS)
        set_source_files_properties(formats/workbook_none.c PROPERTIES HEADER_FILE_ONLY ON)
    else()
        set_source_files_properties(formats/workbook.c PROPERTIES HEADER_FILE_ONLY ON)
    endif()
    gemreel_layer(ui gemreel_formats)
    gemreel_library(gemreel_screen_inputs "${screen_inputs}" gemreel_ui)
    gemreel_layer(app/run gemreel_screen_inputs)
    file(RELATIVE_PATH data_from_bin
         ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_DATADIR}/gemreel)
    target_compile_definitions(gemreel_app_run PRIVATE
        GEMREEL_VERSION="${PROJECT_VERSION}" GEMREEL_DATA_FROM_BIN="${data_from_bin}")
    gemreel_layer(app/cli gemreel_app_run)
    gemreel_program(gemreel-sim app/cli)
endif()

if(GEMREEL_GAME)
    gemreel_layer(gfx gemreel_platform gemreel::motion PkgConfig::SDL GIF::GIF)
    include(CheckSymbolExists)
    check_symbol_exists(__x86_64__ "" GEMREEL_X86_64)
    if(GEMREEL_X86_64)
        add_library(gemreel_avx2 OBJECT gfx/software.c)
        target_link_libraries(gemreel_avx2 PRIVATE gemreel_base PkgConfig::SDL)
        # GCC for Windows does not align its stack for vectors of this size.
        target_compile_options(gemreel_avx2 PRIVATE -mavx2 -DSOFTWARE_SECOND_PASS
                               $<$<PLATFORM_ID:Windows>:-Wa,-muse-unaligned-vector-move>)
        target_sources(gemreel_gfx PRIVATE $<TARGET_OBJECTS:gemreel_avx2>)
    endif()
    if(WAYLAND_FOUND)
        target_link_libraries(gemreel_gfx PRIVATE PkgConfig::WAYLAND)
        target_compile_definitions(gemreel_gfx PRIVATE GEMREEL_WAYLAND)
    endif()
    gemreel_layer(audio gemreel_platform PkgConfig::SDL)
    gemreel_layer(view gemreel_ui gemreel_gfx gemreel_audio)
    gemreel_library(gemreel_screen_views "${screen_views}" gemreel_screen_inputs gemreel_view)
    gemreel_layer(app/game gemreel_app_run gemreel_screen_views)
    gemreel_program(gemreel app/game)
endif()

if(GEMREEL_PICTURES)
    gemreel_layer(app/picture gemreel_platform PkgConfig::PICTURES m)
    gemreel_program(gemreel-picture app/picture)
    add_dependencies(gemreel gemreel-picture)
endif()
