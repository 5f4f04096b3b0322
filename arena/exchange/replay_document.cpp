#include "arena/exchange/replay_document.hpp"

#include "arena/exchange/documents.hpp"
#include "arena/tournament/game_library.hpp"
#include "referee/match/framed_state.hpp"
#include "referee/match/replay.hpp"
#include "referee/text/usage_error.hpp"

namespace arena {
namespace {

class FrameCollector final : public MatchObserver {
 public:
  explicit FrameCollector(Audience audience) : audience_(audience) {}

  void started(const State& state) override { state.write_view(audience_, out_); }
  void acted(std::span<const Step> /*steps*/, const State& state) override { started(state); }

  /// With commas between them.
  std::string_view frames() const { return out_.text(); }

 private:
  Audience audience_;
  JsonWriter out_;
};

}  // namespace

const Game& rules_of(Store& store, const StoredMatch& match) {
  if (match.import)
    throw UsageError("match {} is an imported result, and has no steps to replay", match.id);
  if (!match.steps_stored) {
    throw UsageError("the steps of match {} were not kept, because it was played with --steps none",
                     match.id);
  }
  return game_of(store, store.ruleset(match.ruleset));
}

void verify_stored(Store& store, const StoredMatch& match, MatchObserver& observer) try {
  replay(rules_of(store, match), store.ruleset(match.ruleset).options, match.record, observer);
} catch (const ReplayMismatch& error) {
  throw ReplayMismatch(
      fmt::format("match {} does not agree with the rules: {}", match.id, error.what()));
}

void replay_stored(Store& store, const StoredMatch& match, MatchObserver& observer) {
  match.record.frames.empty() ? verify_stored(store, match, observer)
                              : replay_frames(match.record, observer);
}

Json replay_without_frames(Store& store, const StoredMatch& match) {
  Json json = match_json(store, match);
  json["rules_version"] = store.ruleset(match.ruleset).rules_version;
  json["options"] = store.ruleset(match.ruleset).options;
  for (int seat = 0; const SeatRecord& record : match.record.seats) {
    json["seats"][seat++]["clock"] = clock_json(record.clock);
  }
  json["steps_stored"] = match.steps_stored;
  json["steps"] = steps_json(match.record);
  return json;
}

std::string text_with_frames(const Json& replay, Store& store, const StoredMatch& match,
                             Audience audience) {
  FrameCollector collector(audience);
  if (match.steps_stored) replay_stored(store, match, collector);
  std::string text = json_text(replay);
  text.pop_back();
  text.reserve(text.size() + collector.frames().size() + 16);
  text.append(R"(,"frames":[)").append(collector.frames()).append("]}");
  return with_controls_escaped(std::move(text));
}

}  // namespace arena
