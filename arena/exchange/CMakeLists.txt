arena_library(exchange PUBLIC arena_tournament PRIVATE PkgConfig::toml)
