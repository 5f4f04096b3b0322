arena_test(process arena_process)
add_dependencies(process_test arena-keeper)
