#include "referee/process/build_results.hpp"

#include <unistd.h>

#include "referee/process/paths.hpp"

namespace arena {

namespace fs = std::filesystem;

BuildResults::BuildResults(fs::path folder, int limit_mb) : folder_(std::move(folder)) {
  constexpr std::uintmax_t block = 4096;
  std::uintmax_t bytes = 0;
  for (const auto& entry : fs::recursive_directory_iterator(folder_)) {
    const bool is_file = fs::is_regular_file(entry.symlink_status());
    if (is_file && access(entry.path().c_str(), R_OK) != 0) {
      throw_errno("read " + entry.path().native());
    }
    // Holes and hard links take no room in the sandbox, but would in the copy.
    bytes += std::max(is_file ? entry.file_size() : 0, block);
    if (bytes > limit_mb * std::uintmax_t{1024} * 1024) {
      throw std::runtime_error(fmt::format("the build's results are over {} MB", limit_mb));
    }
    entries_.push_back(entry);
  }
}

void BuildResults::write_to(const fs::path& destination) const {
  for (const auto& old : fs::directory_iterator(destination)) fs::remove_all(old);
  for (const fs::directory_entry& entry : entries_) {
    const fs::path copy = destination / entry.path().lexically_relative(folder_);
    if (entry.is_symlink()) {
      write_link(entry, copy);
    } else if (entry.is_directory()) {
      fs::create_directory(copy);
    } else if (entry.is_regular_file()) {
      // Before the copy, so that no set-user-ID file of ours exists even for a moment.
      const bool runs = (entry.status().permissions() & fs::perms::owner_exec) != fs::perms::none;
      fs::permissions(entry, static_cast<fs::perms>(runs ? 0755 : 0644));
      fs::copy_file(entry, copy);
    }
  }
}

/// The copy leads straight to the final target, so it cannot mean something else on the host.
void BuildResults::write_link(const fs::path& link, const fs::path& copy) const {
  std::error_code dangling;
  const fs::path target = fs::canonical(link, dangling);
  if (lies_within(target, folder_)) {
    fs::create_symlink(target.lexically_relative(link.parent_path()), copy);
  } else if (is_system_path(target)) {
    fs::create_symlink(target, copy);
  }
}

}  // namespace arena
