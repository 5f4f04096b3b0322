arena_test(ratings arena_ratings nlohmann_json::nlohmann_json)
