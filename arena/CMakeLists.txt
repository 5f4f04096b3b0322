add_subdirectory(store)
add_subdirectory(tournament)
add_subdirectory(exchange)
add_subdirectory(cli)
