#include "arena/exchange/import.hpp"

#include <algorithm>
#include <set>
#include <unordered_set>

#include <fmt/ranges.h>

#include "arena/exchange/csv.hpp"
#include "arena/exchange/foreign_results.hpp"
#include "referee/games/catalogue.hpp"
#include "referee/match/digest.hpp"
#include "referee/text/folding.hpp"
#include "referee/text/unicode.hpp"

namespace arena {
namespace {

/// What tells one match from another across databases. Two runs may share a seed and a second, but
/// hardly the microseconds that a match took.
std::string fingerprint(const StoredMatch& match, const auto& name_at) {
  std::string text = fmt::format("{} {} {}", match.record.seed, match.record.started_at,
                                 match.record.duration.count());
  for (std::size_t seat = 0; const SeatRecord& record : match.record.seats) {
    text += fmt::format("{0}{1}{0}{2}", '\0', name_at(seat++), record.placing.rank);
  }
  return text + '\n';
}

std::string fingerprint(const ForeignResult& result) {
  return fingerprint(result.match, [&](std::size_t seat) { return result.entrants[seat].name; });
}

std::unordered_multiset<std::string> stored_fingerprints(Store& store, const std::string& game) {
  std::unordered_multiset<std::string> known;
  store.for_each_match({.game = game}, [&](const StoredMatch& match) {
    known.insert(fingerprint(
        match, [&](std::size_t seat) { return tidied(store.entrant(match.entrants[seat]).name); }));
  });
  return known;
}

std::string reading_of(std::string_view name) {
  const std::string text = folded(name);
  return text.substr(0, text.find_last_not_of(".,;: ") + 1);
}

/// For a name that is not among the known ones: one of them that reads the same.
std::optional<std::string> look_alike(const std::string& name,
                                      const std::vector<std::string>& known) {
  if (std::ranges::count(known, name) > 0) return std::nullopt;
  const auto twin = std::ranges::find(known, reading_of(name), reading_of);
  return twin == known.end() ? std::nullopt : std::optional(*twin);
}

/// "Alice", "alice" and "Alice." may be one bot or several, and only the user knows.
class SpellingCheck {
 public:
  void add(const ForeignResult& result) {
    for (const Entrant& entrant : result.entrants) {
      if (entrant.version > 0) continue;  // An arena wrote it.
      const auto& [name, line] =
          first_uses_.try_emplace(reading_of(entrant.name), entrant.name, result.line)
              .first->second;
      if (name == entrant.name) continue;
      throw LineError(result.line,
                      "{} looks like {} on line {}; spell them alike, or add "
                      "--exact-names if they are two bots",
                      in_quotes(entrant.name), in_quotes(name), line);
    }
  }

  std::map<std::string, int> first_lines() const {
    std::map<std::string, int> lines;
    for (const auto& [reading, use] : first_uses_) lines.insert(use);
    return lines;
  }

 private:
  std::map<std::string, std::pair<std::string, int>> first_uses_;
};

}  // namespace

Import::Import(Settings settings, std::string text)
    : settings_(std::move(settings)), text_(std::move(text)) {
  const std::string file = in_quotes(settings_.file);
  std::vector<std::string> fingerprints;
  std::set<std::string> games;
  SpellingCheck spellings;
  try {
    for_each_foreign_result(text_, [&](const ForeignResult& result) {
      if (!settings_.exact_names) spellings.add(result);
      fingerprints.push_back(fingerprint(result));
      games.insert(result.game);
      all_have_times_ = all_have_times_ && !result.match.record.started_at.empty();
      ++count_;
    });
  } catch (const LineError& error) {
    throw std::runtime_error(fmt::format("{}, {}; nothing was imported", file, error.what()));
  }
  names_ = spellings.first_lines();
  if (count_ == 0) throw std::runtime_error(file + " holds no results");
  mixes_games_ = games.size() > 1;
  if (mixes_games_ && !games.contains(settings_.game)) {
    throw std::runtime_error(fmt::format("{} holds several games ({}); name the one to import",
                                         file, fmt::join(games, ", ")));
  }
  const std::string& named = *games.begin();
  if (!mixes_games_ && !named.empty() && named != settings_.game &&
      is_built_in_game(settings_.game)) {
    throw std::runtime_error(
        fmt::format("{} holds matches of {}, not of {}", file, in_quotes(named), settings_.game));
  }
  std::ranges::sort(fingerprints);
  hash_ = digest(fmt::format("{}", fmt::join(fingerprints, "")));
}

void Import::check_spellings_against(Store& store) const {
  if (const auto twin = look_alike(settings_.game, with_built_in_games(store.games()))) {
    throw std::runtime_error(fmt::format("{} looks like the game {}; spell them alike",
                                         in_quotes(settings_.game), in_quotes(*twin)));
  }
  std::vector<std::string> bots;
  std::ranges::transform(store.entrants(settings_.game), std::back_inserter(bots), &Entrant::name);
  for (const auto& [name, line] : names_) {
    if (const auto twin = look_alike(name, bots)) {
      throw std::runtime_error(
          fmt::format("{}, line {}: {} looks like the stored bot {}; spell them alike, or add "
                      "--exact-names if they are two bots",
                      in_quotes(settings_.file), line, in_quotes(name), in_quotes(*twin)));
    }
  }
}

Import::Summary Import::add_to(Store& store) const {
  check_spellings_against(store);
  const std::string& game = settings_.game;
  Summary summary;
  store.transaction([&] {
    // An export's matches carry their times, so each can be recognised by itself.
    if (!all_have_times_ && !settings_.again && store.was_imported(game, hash_)) {
      summary.already_there = count_;
      return;
    }
    auto known = all_have_times_ && !settings_.again ? stored_fingerprints(store, game)
                                                     : std::unordered_multiset<std::string>{};
    const std::string now = utc_now();
    const Id ruleset = store.add_ruleset({.game = game});
    const Id import = store.add_import(game, repaired_utf8(settings_.file), hash_);
    const Id first_id = store.reserve_match_ids(count_);

    for_each_foreign_result(text_, [&](ForeignResult& result) {
      StoredMatch& match = result.match;
      if (mixes_games_ && result.game != game) {
        ++summary.other_games;
      } else if (known.extract(fingerprint(result))) {
        ++summary.already_there;
      } else {
        for (Entrant& entrant : result.entrants) {
          entrant.game = game;
          match.entrants.push_back(store.enter(entrant).id);
        }
        match.id = first_id + summary.imported++;
        match.ruleset = ruleset;
        match.import = import;
        if (match.record.started_at.empty()) match.record.started_at = now;
        store.add_match(match);
      }
    });
    store.release_match_ids(first_id + summary.imported, count_ - summary.imported);
  });
  return summary;
}

}  // namespace arena
