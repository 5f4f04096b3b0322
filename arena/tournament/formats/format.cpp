#include "arena/tournament/formats/format.hpp"

#include <map>

#include "referee/text/spelling.hpp"

namespace arena {

std::unique_ptr<Format> make_format(const FormatSettings& settings, int entrants) {
  static const std::map<std::string, decltype(&make_format)> formats{
      {"round-robin", make_round_robin}, {"gauntlet", make_gauntlet}, {"swiss", make_swiss},
      {"knockout", make_knockout},       {"sprt", make_sprt},         {"ladder", make_ladder},
  };
  if (const auto found = formats.find(settings.name); found != formats.end()) {
    return found->second(settings, entrants);
  }
  std::vector<std::string> names;
  names.reserve(formats.size());
  for (const auto& [name, make] : formats) names.push_back(name);
  throw unknown_name("format", settings.name, names);
}

}  // namespace arena
