#include "arena/submissions/starters.hpp"

#include <filesystem>

#include "embedded/starters.hpp"

namespace arena {

std::vector<std::string> starter_languages() {
  std::vector<std::string> languages;
  for (const auto& [path, text] : embedded::starters) {
    const std::string language = std::filesystem::path(path).parent_path().filename();
    if (languages.empty() || languages.back() != language) languages.push_back(language);
  }
  return languages;
}

BundleFiles starter(const std::string& language, const std::string& game) {
  constexpr std::string_view manual = "arena games GAME";
  BundleFiles files;
  for (const auto& [name, text] : embedded::starters) {
    const std::filesystem::path path(name);
    if (path.parent_path().filename() != language) continue;
    std::string& file = files[path.filename()] = text;
    if (const std::size_t at = file.find(manual); at != std::string::npos) {
      file.replace(at, manual.size(), "arena games " + game);
    }
  }
  return files;
}

}  // namespace arena
