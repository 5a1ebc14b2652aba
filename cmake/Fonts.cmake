# Fonts come from packages. They are put with the assets, so that nothing searches at start-up, and
# each one's licence goes beside it.
function(gemreel_find_font variable)
    file(GLOB_RECURSE fonts /usr/share/fonts/*.[ot]tf /usr/local/share/fonts/*.[ot]tf
         /Library/Fonts/*.[ot]tf /System/Library/Fonts/*.ttf $ENV{WINDIR}/Fonts/*.ttf)
    foreach(name IN LISTS ARGN)
        set(found ${fonts})
        list(FILTER found INCLUDE REGEX "/${name}\\.[ot]tf$")
        if(found)
            list(GET found 0 font)
            set_property(CACHE ${variable} PROPERTY VALUE ${font})
            return()
        endif()
    endforeach()
    message(FATAL_ERROR "No font found: install ${ARGV1}, or name one with -D${variable}=FILE")
endfunction()

function(gemreel_find_font_licence result font)
    execute_process(COMMAND dpkg-query --search ${font} OUTPUT_VARIABLE owner ERROR_QUIET)
    string(REGEX MATCH "^[^:]+" package "${owner}")
    get_filename_component(folder ${font} DIRECTORY)
    file(GLOB licences /usr/share/doc/${package}/copyright ${folder}/OFL* ${folder}/LICEN[CS]E*)
    list(POP_FRONT licences licence)
    set(${result} ${licence} PARENT_SCOPE)
endfunction()

# The font for `role` is the first of the names after `help` that is installed.
function(gemreel_add_font role help)
    string(TOUPPER GEMREEL_${role}_FONT font)
    set(${font} "" CACHE FILEPATH ${help})
    set(${font}_LICENSE "" CACHE FILEPATH "That font's licence, where it is not found by itself")
    if(NOT ${font})
        gemreel_find_font(${font} ${ARGN})
    endif()
    configure_file(${${font}} ${GEMREEL_ASSETS}/fonts/${role}.font COPYONLY)

    set(licence ${${font}_LICENSE})
    if(NOT licence)
        gemreel_find_font_licence(licence ${${font}})
    endif()
    set(copy ${GEMREEL_ASSETS}/fonts/${role}.license)
    if(licence)
        configure_file(${licence} ${copy} COPYONLY)
    else()
        file(REMOVE ${copy})
        message(WARNING "No licence found for ${${font}}. "
                        "Before you pass this build on, name it with -D${font}_LICENSE=FILE")
    endif()
endfunction()

set(common_fonts malgunbd DejaVuSans-Bold LiberationSans-Bold NotoSans-Bold "Arial Bold" arialbd)
gemreel_add_font(display "The font for headings" LeagueSpartan-Bold ${common_fonts})
gemreel_add_font(text "The font for text and Korean" NanumGothicBold ${common_fonts})

# Nanum Gothic is known to have Hangul. Of any other font, fontconfig is asked.
if(NOT GEMREEL_TEXT_FONT MATCHES "/NanumGothic[^/]*$")
    execute_process(COMMAND fc-query "--format=|%{lang}|" ${GEMREEL_TEXT_FONT}
                    OUTPUT_VARIABLE languages ERROR_QUIET)
    if(NOT languages MATCHES "\\|ko\\|")
        message(WARNING "Found no Hangul in ${GEMREEL_TEXT_FONT}, so Korean would show as boxes. "
                        "Install Nanum Gothic and configure with -UGEMREEL_TEXT_FONT, or name a "
                        "font that has Hangul with -DGEMREEL_TEXT_FONT=FILE")
    endif()
endif()
