#pragma once

// What there is to play, and to play against.

#include "arena/bridge/api/reader.hpp"

namespace arena::bridge {

Json server_page(Reader& reader, const Settings& settings);
Json games_page(Store& store);
Json bots_page(Reader& reader, const std::optional<std::string>& game);
Json source_page(Reader& reader, const std::string& game, const std::string& name,
                 std::optional<int> version);

/// The last submitted first. Throws RequestError if there is none.
std::vector<Submission> submitted_versions(Store& store, const std::string& game,
                                           const std::string& name);

}  // namespace arena::bridge
