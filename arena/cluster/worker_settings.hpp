#pragma once

#include <filesystem>
#include <functional>
#include <string>

namespace arena::cluster {

struct WorkerSettings {
  std::string name;
  int slots = 1;
  std::filesystem::path builds;  ///< The folder of its BuildCache.
  bool allow_commands = false;
  bool trusted = false;  ///< Nothing is sandboxed.
  /// Told what the worker's owner would want to know, from any thread.
  std::function<void(const std::string& message)> say;
};

}  // namespace arena::cluster
