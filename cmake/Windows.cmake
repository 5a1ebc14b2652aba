# What a program needs on Windows: a manifest, an icon and a version, and no DLL beside it.
enable_language(RC)
find_program(GEMREEL_RSVG_CONVERT rsvg-convert REQUIRED)
find_program(GEMREEL_ICOTOOL icotool REQUIRED)

set(folder ${PROJECT_BINARY_DIR}/packaging)
set(manifest ${PROJECT_SOURCE_DIR}/packaging/windows/gemreel.manifest)
set(svg ${PROJECT_SOURCE_DIR}/assets/art/icon.svg)
set(icon ${folder}/gemreel.ico)
foreach(side 16 24 32 48 64 256)
    list(APPEND draw_icons COMMAND ${GEMREEL_RSVG_CONVERT} -w ${side} -o icon-${side}.png ${svg})
    list(APPEND icons --raw=icon-${side}.png)
endforeach()
add_custom_command(OUTPUT ${icon} DEPENDS ${svg} WORKING_DIRECTORY ${folder} VERBATIM
    ${draw_icons} COMMAND ${GEMREEL_ICOTOOL} --create --output=${icon} ${icons})
add_custom_target(icon DEPENDS ${icon})

function(gemreel_windows_program program description)
    if(TARGET ${program})
        set(resources ${folder}/${program}.rc)
        configure_file(${PROJECT_SOURCE_DIR}/packaging/windows/program.rc.in ${resources} @ONLY)
        set_source_files_properties(${resources} TARGET_DIRECTORY ${program}
                                    PROPERTIES OBJECT_DEPENDS "${manifest};${svg}")
        target_sources(${program} PRIVATE ${resources})
        add_dependencies(${program} icon)
        # With the stack that a thread has on Linux.
        target_link_options(${program} PRIVATE -static LINKER:--gc-sections,--stack,8388608)
    endif()
endfunction()

gemreel_windows_program(gemreel Gemreel)
gemreel_windows_program(gemreel-sim "Gemreel without a window")
gemreel_windows_program(gemreel-picture "Gemreel's picture decoder")
if(GEMREEL_GAME)
    # As SDL was built, and with no WinMain: MinGW calls main in any program.
    target_compile_definitions(PkgConfig::SDL INTERFACE HAVE_LIBC SDL_MAIN_HANDLED)
    set_target_properties(gemreel PROPERTIES WIN32_EXECUTABLE ON) # no console window
    add_subdirectory(tests/windows)
    foreach(program check_system describe_picture)
        gemreel_windows_program(${program} "A test")
    endforeach()
endif()
