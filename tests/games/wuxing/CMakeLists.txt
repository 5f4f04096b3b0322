arena_test(wuxing arena_wuxing)
