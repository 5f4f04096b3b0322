arena_library(match PUBLIC arena_rules arena_process PRIVATE PkgConfig::sodium)
