arena_test(ratings arena_simulate nlohmann_json::nlohmann_json)
