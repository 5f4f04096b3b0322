# arena_library(NAME [PUBLIC libs...] [PRIVATE libs...])
# Makes the current folder's sources, but for main.cpp, the library arena_NAME.
function(arena_library name)
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  add_library(arena_${name} STATIC ${sources})
  target_link_libraries(arena_${name} ${ARGN})
endfunction()

# arena_embed(NAME FILE...)
# Writes "embedded/NAME.hpp". There, arena::embedded::NAME is an array of {path, text}, with paths
# relative to the current folder.
function(arena_embed name)
  set(entries "")
  foreach(file IN LISTS ARGN)
    cmake_path(ABSOLUTE_PATH file NORMALIZE)
    cmake_path(RELATIVE_PATH file OUTPUT_VARIABLE path)
    file(READ ${file} text)
    string(APPEND entries "    {\"${path}\", R\"embedded(${text})embedded\"},\n")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
  endforeach()
  list(LENGTH ARGN count)
  configure_file(${PROJECT_SOURCE_DIR}/cmake/embedded.hpp.in
                 ${PROJECT_BINARY_DIR}/generated/embedded/${name}.hpp @ONLY)
endfunction()
