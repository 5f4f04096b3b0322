#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace arena {

/// Keeps the head and the tail of a stream of any length.
class CappedLog {
 public:
  static constexpr std::size_t bytes_at_each_end = 32 * 1024;

  void append(std::string_view bytes);
  void append_line(std::string_view line);

  /// Empties the log, and returns it as valid UTF-8 with a mark where its middle was dropped.
  std::string take();

 private:
  std::string head_;
  std::string tail_;
  std::size_t total_ = 0;
};

}  // namespace arena
