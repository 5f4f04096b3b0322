#pragma once

#include <cstdlib>
#include <filesystem>
#include <string>

#include "referee/process/descriptor.hpp"

namespace arena {

/// A fresh private folder among the system's temporary files, which is removed with its contents.
class TemporaryFolder {
 public:
  explicit TemporaryFolder(const std::string& prefix)
      : path_(std::filesystem::temp_directory_path() / (prefix + "-XXXXXX")) {
    if (mkdtemp(path_.data()) == nullptr) throw_errno("create a temporary folder");
  }
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;
  ~TemporaryFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
  }

  std::filesystem::path path() const { return path_; }

 private:
  std::string path_;
};

}  // namespace arena
