arena_test(conformance arena_games)
