arena_library(foreign PUBLIC arena_match)
