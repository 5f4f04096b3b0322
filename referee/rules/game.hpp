#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <variant>
#include <vector>

#include "referee/rules/json.hpp"
#include "referee/rules/state.hpp"

namespace arena {

struct OptionSpec {
  struct Integer {
    int fallback;
    int min;
    int max;
  };
  struct Text {
    std::string fallback;
  };

  std::string name;
  std::string help;
  std::variant<Integer, Text> kind;

  Json fallback() const;
};

struct GameInfo {
  std::string name;
  std::string summary;
  /// Goes up whenever the same options, seed and actions would make a different match.
  int rules_version = 1;
  int min_seats = 2;
  int max_seats = 2;
  bool simultaneous = false;
  bool hidden = false;
  std::vector<OptionSpec> options;
};

/// A game's rules. Immutable, and shared by all threads.
class Game {
 public:
  explicit Game(GameInfo info) : info_(std::move(info)) {}
  virtual ~Game() = default;

  const GameInfo& info() const { return info_; }

  /// Throws UsageError unless that many seats can play.
  void check_seats(int seats) const;

  /// Every option, from the given ones and the defaults. A number may be given as text. Throws
  /// UsageError for an option that is unknown or cannot be played with.
  Json configure(const Json& given = Json::object()) const;

  /// One given option as `configure` would hold it, checked by itself.
  Json option_value(const std::string& name, const Json& given) const;

  /// The part of the configured options that a seat may know.
  virtual Json options_seen_by(int /*seat*/, const Json& options) const { return options; }

  /// The opening position, for configured options and a checked number of seats.
  virtual std::unique_ptr<State> start(int seats, const Json& options,
                                       std::uint64_t seed) const = 0;

 private:
  /// Throws UsageError for what the options' own types and ranges do not rule out.
  virtual void check_options(const Json& /*options*/) const {}

  GameInfo info_;
};

}  // namespace arena
