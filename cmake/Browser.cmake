# The programs as WebAssembly: the game for packaging/web/ to load, and gemreel-sim for Node.js.
add_executable(gemreel)
target_link_libraries(gemreel PRIVATE gemreel_app_browser)

set(library ${PROJECT_SOURCE_DIR}/src/platform/browser.js)
set_target_properties(gemreel PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR} LINK_DEPENDS ${library})
set(memory -sALLOW_MEMORY_GROWTH -sTOTAL_STACK=8MB -sINITIAL_MEMORY=32MB)
target_link_options(gemreel PRIVATE ${memory} --js-library=${library}
    -sENVIRONMENT=web,worker -sMODULARIZE -sEXPORT_ES6 -sINVOKE_RUN=0 -sDYNAMIC_EXECUTION=0
    -sEXPORTED_RUNTIME_METHODS=callMain,ccall,ENV,FS)

# Without the last, this Emscripten would have Node.js fetch() the program by its path.
target_link_options(gemreel-sim PRIVATE ${memory} -sENVIRONMENT=node -sNODERAWFS -sEXIT_RUNTIME
    -sWASM_ASYNC_COMPILATION=0)

# Unlike GCC, Clang minds a row of a table that leaves its last fields at zero.
foreach(layer view screen_views)
    target_compile_options(gemreel_${layer} PRIVATE -Wno-missing-field-initializers)
endforeach()
