#pragma once

#include <filesystem>
#include <vector>

namespace arena {

/// What a build left in its folder, made safe to keep: folders, plain files, and links that lead
/// within the folder or to the system's files. Nothing may be running that could still change it.
class BuildResults {
 public:
  /// Whatever this throws is the build's own doing.
  BuildResults(std::filesystem::path folder, int limit_mb);

  /// Replaces the contents of `destination`.
  void write_to(const std::filesystem::path& destination) const;

 private:
  void write_link(const std::filesystem::path& link, const std::filesystem::path& copy) const;

  std::filesystem::path folder_;
  std::vector<std::filesystem::directory_entry> entries_;  ///< A folder comes before its contents.
};

}  // namespace arena
