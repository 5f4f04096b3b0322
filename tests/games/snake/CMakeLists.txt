arena_test(snake arena_snake)
