arena_library(bridge PUBLIC arena_tournament)
