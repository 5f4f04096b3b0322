#pragma once

// The store's rows, whole and without loss, for the way between machines.

#include "arena/store/rows.hpp"

namespace arena::cluster {

Json record_json(const MatchRecord& record);
/// Throws unless it is a record that the store could hold and the ratings could read.
MatchRecord record_from(const Json& json);

Json recipe_json(const Recipe& recipe);
Recipe recipe_from(const Json& json);

Json files_json(BundleFiles files);
/// Throws for a path that would lead out of the bundle's folder.
BundleFiles files_from(Json json);

}  // namespace arena::cluster
