#pragma once

// Stored matches, with no more of their secrets than the reader may know.

#include "arena/bridge/api/reader.hpp"
#include "arena/bridge/broadcast.hpp"

namespace arena::bridge {

Json match_list_page(Reader& reader, const Target& target);
/// As JSON text.
std::string match_page(Reader& reader, Id id, std::optional<int> seat);
Json logs_page(Reader& reader, Id id);

/// What its spectators were sent while it ran.
std::shared_ptr<const Broadcast> recorded_broadcast(Reader& reader, Id id);

}  // namespace arena::bridge
