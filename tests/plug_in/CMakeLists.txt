arena_test(plug_in arena_exchange)
add_dependencies(plug_in_test arena)
