#include "referee/process/proc_files.hpp"

#include <cstdlib>
#include <fstream>

#include <fmt/core.h>

namespace arena {

std::string read_proc_file(const std::filesystem::path& file) {
  std::string text;
  std::getline(std::ifstream(file), text, '\0');
  return text;
}

std::optional<long> proc_field(std::string_view text, std::string_view name) {
  const std::string label = fmt::format("\n{}:", name);
  const auto start = text.find(label);
  if (start == std::string::npos) return std::nullopt;
  return std::stol(std::string(text.substr(start + label.size(), 32)));
}

std::vector<pid_t> list_processes(const std::filesystem::path& folder) {
  std::vector<pid_t> pids;
  std::error_code vanished;
  for (std::filesystem::directory_iterator entry(folder, vanished); entry != end(entry);
       entry.increment(vanished)) {
    const std::string name = entry->path().filename();
    if (std::isdigit(name[0]) != 0) pids.push_back(std::stoi(name));
  }
  return pids;
}

pid_t parent_of(pid_t pid) {
  const std::string stat = read_proc_file(fmt::format("/proc/{}/stat", pid));
  // The line is "PID (NAME) STATE PARENT …", and NAME may hold anything.
  const auto name_end = stat.rfind(')');
  return name_end == std::string::npos ? 0 : std::stoi(stat.substr(name_end + 3));
}

}  // namespace arena
