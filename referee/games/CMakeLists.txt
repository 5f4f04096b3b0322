file(GLOB game_lists CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */CMakeLists.txt)
list(TRANSFORM game_lists REPLACE "/.*" "" OUTPUT_VARIABLE games)
foreach(game IN LISTS games)
  add_subdirectory(${game})
endforeach()

list(TRANSFORM games PREPEND arena_)
arena_library(games PUBLIC ${games})
