#include "arena/exchange/export.hpp"

#include <fmt/ranges.h>

#include "arena/exchange/csv.hpp"
#include "arena/exchange/documents.hpp"

namespace arena {
namespace {

constexpr auto export_columns = std::to_array<std::string_view>(
    {"match", "game", "tournament", "seed", "started_at", "micros", "rated", "reason", "seat",
     "bot", "version", "team", "role", "rank", "points", "fault", "hash"});

}  // namespace

Json export_json(Store& store, const StoredMatch& match) {
  Json json = match_json(store, match);
  for (int seat = 0; const Id entrant : match.entrants) {
    json["seats"][seat++]["hash"] = store.entrant(entrant).hash;
  }
  return json;
}

std::string export_csv_header() { return fmt::format("{}\n", fmt::join(export_columns, ",")); }

std::string export_csv_rows(Store& store, const StoredMatch& match) {
  Json json = export_json(store, match);
  json["match"] = match.id;
  std::string rows;
  for (int number = 0; Json seat : json["seats"]) {
    seat["seat"] = number++;
    for (const std::string_view column : export_columns) {
      const Json& value = seat.contains(column) ? seat.at(column) : json.at(column);
      if (!value.is_null())
        rows += value.is_string() ? csv_cell(value.get<std::string>()) : value.dump();
      rows += column == export_columns.back() ? '\n' : ',';
    }
  }
  return rows;
}

}  // namespace arena
