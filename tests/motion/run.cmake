# Runs a command that must succeed, and leaves what it printed in `log`.
function(run)
    execute_process(COMMAND ${ARGN} RESULT_VARIABLE status OUTPUT_VARIABLE log ERROR_VARIABLE log)
    if(NOT status EQUAL 0)
        message(FATAL_ERROR "${ARGN}: ${status}\n${log}")
    endif()
    set(log "${log}" PARENT_SCOPE)
endfunction()
