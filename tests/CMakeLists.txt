# Each folder with a CMakeLists.txt is one kind of test.
file(GLOB kinds CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(kind IN LISTS kinds)
    get_filename_component(folder ${kind} DIRECTORY)
    add_subdirectory(${folder})
endforeach()
