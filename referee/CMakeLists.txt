add_subdirectory(text)
add_subdirectory(rules)
add_subdirectory(games)
