arena_library(rules PUBLIC arena_text nlohmann_json::nlohmann_json PkgConfig::rapidjson)
