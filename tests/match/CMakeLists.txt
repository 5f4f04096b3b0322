arena_test(match arena_match)
add_dependencies(match_test arena-keeper)
