#pragma once

#include <map>
#include <string>

#include "arena/store/store.hpp"

namespace arena {

/// A results file that has been read and found sound, as a whole.
class Import {
 public:
  struct Settings {
    std::string game;
    std::string file;
    bool exact_names = false;  ///< Names that only look alike are different bots.
    bool again = false;        ///< Count the results even if the same were imported before.
  };

  struct Summary {
    std::int64_t imported = 0;
    std::int64_t already_there = 0;
    std::int64_t other_games = 0;
  };

  /// Throws, naming the line and the cause, if anything is wrong or ambiguous.
  Import(Settings settings, std::string text);

  /// Adds all its new matches in one commit.
  Summary add_to(Store& store) const;

 private:
  void check_spellings_against(Store& store) const;

  Settings settings_;
  std::map<std::string, int> names_;  ///< Those that a person typed, each with its first line.
  std::string text_;
  std::string hash_;  ///< Of the results, and so the same however the file was saved or sorted.
  std::int64_t count_ = 0;
  bool mixes_games_ = false;
  bool all_have_times_ = true;
};

}  // namespace arena
