arena_test(search arena_bots)
