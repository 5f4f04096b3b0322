#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "referee/games/duel/cards.hpp"
#include "referee/text/usage_error.hpp"

namespace arena::duel {

/// Runs `read`, and puts `place` before the message of any UsageError from it.
auto within(std::string_view place, auto read) {
  try {
    return read();
  } catch (const UsageError& error) {
    throw UsageError("{}: {}", place, error.what());
  }
}

/// Parses JSON that a person wrote, with keys put in lower case. Throws UsageError for bad syntax,
/// a repeated key, or more bytes, entries or depth than a card file may have.
Json parse_strictly(std::string_view text);

/// One JSON object, read with errors that name the key. A key with no fallback is required.
class Fields {
 public:
  explicit Fields(const Json& object);

  void allow_only(std::string_view kind_of_key, const std::vector<std::string>& keys) const;
  bool has(const std::string& key) const { return object_.contains(key); }
  const Json& at(const std::string& key) const;

  int number(const std::string& key, int min, int max, std::optional<int> fallback = {}) const;
  std::string text(const std::string& key) const;
  /// False if absent.
  bool flag(const std::string& key) const;

  template <typename Enum>
  Enum choice(const std::string& key, std::optional<Enum> fallback = {}) const {
    if (fallback && !has(key)) return *fallback;
    return static_cast<Enum>(index_among(key, names_of(Enum{})));
  }

 private:
  int index_among(const std::string& key, Names names) const;

  const Json& object_;
};

}  // namespace arena::duel
