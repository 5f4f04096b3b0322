#include "referee/process/memory_gauge.hpp"

#include <sys/statvfs.h>
#include <unistd.h>

#include <ranges>

#include "referee/process/paths.hpp"
#include "referee/process/proc_files.hpp"

namespace arena {
namespace {

namespace fs = std::filesystem;

enum class SharedPages { counted_by_each, divided };

long held_kb(const fs::path& process, SharedPages shared_pages, bool with_shared_memory) {
  fs::path thread = process;
  std::string status = read_proc_file(thread / "status");
  if (!proc_field(status, "RssAnon")) {
    // Once the main thread has ended, only the others show the process's memory.
    for (const pid_t id : list_processes(process / "task") | std::views::reverse) {
      thread = process / "task" / std::to_string(id);
      status = read_proc_file(thread / "status");
      if (proc_field(status, "RssAnon")) break;
    }
  }
  const std::string shares =
      shared_pages == SharedPages::divided ? read_proc_file(thread / "smaps_rollup") : "";
  const auto kb = [&](std::string_view share, std::string_view whole) {
    return proc_field(shares, share).value_or(proc_field(status, whole).value_or(0));
  };
  return kb("Pss_Anon", "RssAnon") + kb("SwapPss", "VmSwap") +
         proc_field(status, "VmPTE").value_or(0) +
         (with_shared_memory ? kb("Pss_Shmem", "RssShmem") : 0);
}

}  // namespace

bool MemoryGauge::exceeds(int megabytes) {
  const std::vector<fs::path> tree = processes();
  const auto total_kb = [&](SharedPages shared_pages) {
    long total = scratch_kb();
    // A sandbox's only shared memory is its scratch files.
    for (const fs::path& process : tree) total += held_kb(process, shared_pages, folders_.empty());
    return total;
  };
  // Dividing pages among forked processes walks their page tables, so the cheap bound goes first.
  const long limit_kb = megabytes * 1024L;
  return total_kb(SharedPages::counted_by_each) > limit_kb &&
         total_kb(SharedPages::divided) > limit_kb;
}

std::vector<fs::path> MemoryGauge::processes() {
  const bool sandboxed = !folders_.empty();
  const fs::path proc = sandboxed ? path_of(folders_[0]) : "/proc";
  std::vector<fs::path> found;
  for (const pid_t pid : sandboxed ? list_processes(proc) : descendants()) {
    if (pid != 1) found.push_back(proc / std::to_string(pid));
  }
  return found;
}

std::vector<pid_t> MemoryGauge::descendants() {
  std::vector<pid_t> pids = list_processes();
  std::ranges::sort(pids);
  std::erase_if(is_descendant_,
                [&](const auto& known) { return !std::ranges::binary_search(pids, known.first); });
  std::erase_if(pids, [&](pid_t pid) { return !descends(pid); });
  return pids;
}

/// No process joins or leaves a subreaper's tree, so each is looked up once.
bool MemoryGauge::descends(pid_t pid) {
  if (const auto known = is_descendant_.find(pid); known != is_descendant_.end()) {
    return known->second;
  }
  const pid_t parent = parent_of(pid);
  return is_descendant_[pid] = parent == getpid() || (parent != 0 && descends(parent));
}

long MemoryGauge::scratch_kb() const {
  long total = 0;
  for (const Descriptor& folder : folders_ | std::views::drop(1)) {
    struct statvfs usage{};
    if (fstatvfs(folder.get(), &usage) != 0) throw_errno("measure a scratch folder");
    // Even an empty file takes about a kilobyte of the kernel's memory.
    total +=
        (usage.f_blocks - usage.f_bfree) * usage.f_frsize / 1024 + usage.f_files - usage.f_ffree;
  }
  return total;
}

}  // namespace arena
