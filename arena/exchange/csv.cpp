#include "arena/exchange/csv.hpp"

#include <algorithm>
#include <array>

#include "referee/text/unicode.hpp"

namespace arena {
namespace {

/// Apostrophes are looked past, so that a name which already begins with one survives a round trip.
bool could_be_formula(std::string_view text) {
  static constexpr auto openers = std::to_array<std::string_view>(
      {"=", "+", "-", "@", "\t", "\r", "\n", "＝", "＋", "－", "＠"});
  text.remove_prefix(std::min(text.find_first_not_of("' "), text.size()));
  return std::ranges::any_of(openers,
                             [&](std::string_view opener) { return text.starts_with(opener); });
}

}  // namespace

bool CsvReader::read(std::vector<std::string>& cells) {
  cells.clear();
  if (rest_.empty()) return false;
  line_ = next_line_++;
  for (bool more = true; more;) {
    cells.push_back(read_cell());
    more = rest_.starts_with(delimiter_);
    if (!rest_.empty()) rest_.remove_prefix(1);
  }
  return true;
}

std::string CsvReader::read_cell() {
  const auto take_until = [&](std::size_t end) {
    const std::string_view taken = rest_.substr(0, end);
    rest_.remove_prefix(taken.size());
    return taken;
  };
  const std::array ends{delimiter_, '\n'};
  const auto cell_end = [&] { return rest_.find_first_of({ends.data(), ends.size()}); };

  const auto first = rest_.find_first_not_of(' ');
  if (first == std::string_view::npos || rest_[first] != '"')
    return std::string(take_until(cell_end()));

  std::string cell;
  for (take_until(first); rest_.starts_with('"');) {
    take_until(1);
    cell += take_until(rest_.find('"'));
    if (take_until(1).empty()) throw LineError(line_, "a quote is opened and never closed");
    if (rest_.starts_with('"')) cell += '"';
  }
  next_line_ += std::ranges::count(cell, '\n');
  if (!trimmed(take_until(cell_end())).empty()) {
    throw LineError(line_, "text follows the closing quote of {}", in_quotes(cell));
  }
  return cell;
}

std::string csv_cell(std::string_view text) {
  std::string cell = could_be_formula(text) ? "'" : "";
  for (const char c : text) cell.append(c == '"' ? 2 : 1, c);
  return text.find_first_of(",;\"\t\r\n") == std::string_view::npos ? cell : '"' + cell + '"';
}

std::string_view without_formula_guard(std::string_view cell) {
  return cell.starts_with('\'') && could_be_formula(cell) ? cell.substr(1) : cell;
}

}  // namespace arena
