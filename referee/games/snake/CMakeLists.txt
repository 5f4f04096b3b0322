arena_library(snake PUBLIC arena_rules)
