# Installs the library alone, moves the copy, and builds and runs the example against it.
cmake_minimum_required(VERSION 3.18)
include(${CMAKE_CURRENT_LIST_DIR}/../run.cmake)

file(REMOVE_RECURSE ${SCRATCH})
run(${CMAKE_COMMAND} --install ${BUILD} --component motion --prefix ${SCRATCH}/prefix)
file(RENAME ${SCRATCH}/prefix ${SCRATCH}/moved)

# Hides any other copy on this machine.
set(ENV{PKG_CONFIG_PATH} "")
set(ENV{PKG_CONFIG_LIBDIR} ${SCRATCH}/moved/${LIBDIR}/pkgconfig)
if(SANITIZE)
    set(flags -DCMAKE_${LANGUAGE}_FLAGS=-fsanitize=${SANITIZE})
endif()
run(${CMAKE_COMMAND} -S ${CMAKE_CURRENT_LIST_DIR} -B ${SCRATCH}/build -G ${GENERATOR} ${flags}
    -DLANGUAGE=${LANGUAGE} -DCMAKE_${LANGUAGE}_COMPILER=${COMPILER}
    -DCMAKE_PREFIX_PATH=${SCRATCH}/moved)
run(${CMAKE_COMMAND} --build ${SCRATCH}/build)
run(${SCRATCH}/build/by_cmake)
run(${SCRATCH}/build/by_pkg_config)
