arena_test(end_to_end arena_store)
add_dependencies(end_to_end_test arena)
