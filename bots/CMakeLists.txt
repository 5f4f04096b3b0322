file(GLOB_RECURSE game_players CONFIGURE_DEPENDS */*.cpp)
list(FILTER game_players INCLUDE REGEX "/bots/[^/]+/[^/]+$")
arena_library(bots PUBLIC arena_games)
target_sources(arena_bots PRIVATE ${game_players})

add_executable(arena-bot main.cpp)
target_link_libraries(arena-bot PRIVATE arena_bots)
