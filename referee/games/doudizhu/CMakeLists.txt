arena_library(doudizhu PUBLIC arena_rules)
