arena_library(rps PUBLIC arena_rules)
