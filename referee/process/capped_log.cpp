#include "referee/process/capped_log.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "referee/text/unicode.hpp"

namespace arena {

void CappedLog::append(std::string_view bytes) {
  total_ += bytes.size();
  const std::size_t for_head = std::min(bytes.size(), bytes_at_each_end - head_.size());
  head_ += bytes.substr(0, for_head);
  tail_ += bytes.substr(for_head);
  // Trimming only at twice the size keeps appending linear.
  if (tail_.size() > 2 * bytes_at_each_end) tail_.erase(0, tail_.size() - bytes_at_each_end);
}

void CappedLog::append_line(std::string_view line) {
  append(line);
  append("\n");
}

std::string CappedLog::take() {
  if (total_ > 2 * bytes_at_each_end) {
    tail_.erase(0, tail_.size() - bytes_at_each_end);
    head_ += fmt::format("\n[{} bytes left out]\n", total_ - 2 * bytes_at_each_end);
  }
  std::string text = repaired_utf8(head_ + tail_);
  *this = {};
  return text;
}

}  // namespace arena
