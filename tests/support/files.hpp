#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace arena::testing {

/// A path in the checkout.
std::filesystem::path source_path(std::string_view relative);

std::string read_file(const std::filesystem::path& path);
void write_file(const std::filesystem::path& path, std::string_view content);
std::vector<std::string> lines_of(const std::string& text);

/// The lines of a file of results from an outside program. Empty where that data is absent, and the
/// test then skips itself.
std::vector<std::string> reference_lines(std::string_view name);

/// A fresh folder that is removed with its contents.
class ScratchFolder {
 public:
  ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder();

  const std::filesystem::path& path() const { return path_; }
  std::filesystem::path operator/(std::string_view name) const { return path_ / name; }

 private:
  std::filesystem::path path_;
};

}  // namespace arena::testing
