arena_test(store arena_store)
