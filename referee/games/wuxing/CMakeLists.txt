arena_library(wuxing PUBLIC arena_rules)
