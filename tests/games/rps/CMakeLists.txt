arena_test(rps arena_rps)
