arena_test(sandbox arena_match)
add_dependencies(sandbox_test arena-keeper)
