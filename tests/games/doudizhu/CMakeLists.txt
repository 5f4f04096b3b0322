arena_test(doudizhu arena_doudizhu)
