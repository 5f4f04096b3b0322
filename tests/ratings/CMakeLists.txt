arena_test(ratings arena_ratings)
