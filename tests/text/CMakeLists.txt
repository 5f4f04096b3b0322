arena_test(text arena_text)
