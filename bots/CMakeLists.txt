file(GLOB game_players CONFIGURE_DEPENDS */*.cpp)
arena_library(bots PUBLIC arena_games)
target_sources(arena_bots PRIVATE ${game_players})

add_executable(arena-bot main.cpp)
target_link_libraries(arena-bot PRIVATE arena_bots)
