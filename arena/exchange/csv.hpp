#pragma once

#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include <fmt/core.h>

namespace arena {

/// What is wrong with one line of a user's file.
class LineError : public std::runtime_error {
 public:
  template <typename... Args>
  LineError(int line, fmt::format_string<Args...> format, Args&&... args)
      : std::runtime_error(
            fmt::format("line {}: {}", line, fmt::format(format, std::forward<Args>(args)...))) {}
};

/// Reads RFC 4180 with any delimiter, from text whose lines end in "\n".
class CsvReader {
 public:
  CsvReader(std::string_view text, char delimiter, int first_line = 1)
      : rest_(text), delimiter_(delimiter), next_line_(first_line) {}

  /// False at the end. Throws LineError for a quote that is left open.
  bool read(std::vector<std::string>& cells);
  /// Where the row just read began.
  int line() const { return line_; }

 private:
  std::string read_cell();

  std::string_view rest_;
  char delimiter_;
  int line_ = 0;
  int next_line_;
};

/// A user's text as a cell that no spreadsheet takes for a formula: an apostrophe goes in front.
std::string csv_cell(std::string_view text);
/// Takes that apostrophe off again.
std::string_view without_formula_guard(std::string_view cell);

}  // namespace arena
