arena_test(duel arena_duel)
