arena_test(rules arena_rules)
