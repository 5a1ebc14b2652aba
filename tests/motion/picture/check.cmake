# The manual's picture is what the library draws today.
execute_process(COMMAND ${PROGRAM} OUTPUT_VARIABLE drawn)
file(READ ${PICTURE} kept)
if(NOT drawn STREQUAL kept)
    message(FATAL_ERROR "The picture is out of date. Run: ${PROGRAM} > ${PICTURE}")
endif()
