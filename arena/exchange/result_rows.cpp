#include "arena/exchange/result_rows.hpp"

#include <algorithm>

#include "arena/exchange/csv.hpp"
#include "referee/rules/json.hpp"
#include "referee/text/folding.hpp"
#include "referee/text/numbers.hpp"
#include "referee/text/unicode.hpp"

namespace arena {
namespace {

using RowVisitor = std::function<void(const ResultRow&)>;

constexpr int max_lines_above_header = 100;
constexpr int max_json_depth = 16;

std::string_view take_line(std::string_view& text) {
  const std::string_view line = text.substr(0, text.find('\n'));
  text.remove_prefix(std::min(line.size() + 1, text.size()));
  return line;
}

std::string column_name(std::string_view cell) { return folded(tidied(cell)); }

struct Header {
  std::vector<std::string> columns;
  char delimiter = ',';

  bool has(std::string_view column) const { return std::ranges::count(columns, column) > 0; }
  bool is_for_whole_matches() const { return has("a") && has("b") && has("score"); }
  bool is_for_seats() const { return has("match") && has("bot") && has("rank"); }
};

std::optional<Header> as_header(std::string_view line) {
  for (const char delimiter : {',', ';', '\t', '|'}) {
    Header header{.delimiter = delimiter};
    try {
      CsvReader(line, delimiter).read(header.columns);
    } catch (const LineError&) {
      continue;  // A title may hold any punctuation.
    }
    std::ranges::transform(header.columns, header.columns.begin(), column_name);
    if (header.is_for_whole_matches() || header.is_for_seats()) return header;
  }
  return std::nullopt;
}

ResultRow csv_row(const Header& header, const std::vector<std::string>& cells, int line) {
  ResultRow row{.line = line, .is_whole_match = header.is_for_whole_matches()};
  for (std::size_t i = 0; i < cells.size(); ++i) {
    const std::string cell = tidied(cells[i]);
    if (cell.empty()) continue;
    const bool has_column = i < header.columns.size() && !header.columns[i].empty();
    if (!has_column && i > 0 && !row.cells.empty()) {
      throw LineError(line,
                      "{} is under no column; put a decimal comma, or a name with '{}', in quotes",
                      in_quotes(cell), header.delimiter);
    }
    if (has_column && !row.cells.emplace(header.columns[i], without_formula_guard(cell)).second) {
      throw LineError(line, "two columns are called {}", in_quotes(header.columns[i]));
    }
  }
  return row;
}

/// In "x,y,0,5" the 5 may belong to the score or to the next column. It is taken as the next
/// column's only if that always holds a number, or if the file writes its draws with a point.
class DecimalCommaCheck {
 public:
  explicit DecimalCommaCheck(const Header& header)
      : score_(std::ranges::find(header.columns, "score") - header.columns.begin()),
        applies_(header.delimiter == ',' && header.is_for_whole_matches()) {}

  void add(const std::vector<std::string>& cells, int line) {
    if (!applies_ || cells.size() <= score_) return;
    const std::string_view score = trimmed(cells[score_]);
    const std::string next = cells.size() > score_ + 1 ? tidied(cells[score_ + 1]) : "";
    applies_ = score.find_first_of(".,/") == std::string_view::npos;
    next_is_numeric_ = next_is_numeric_ && parse_number<double>(next).has_value();
    if (suspect_line_ == 0 && score == "0" && (next == "5" || next == "50")) suspect_line_ = line;
  }

  void finish() const {
    if (!applies_ || suspect_line_ == 0 || next_is_numeric_) return;
    throw LineError(suspect_line_,
                    "0,5 may be a draw, or a loss and the next column; write 0.5 or 0.0");
  }

 private:
  std::size_t score_;
  bool applies_;
  bool next_is_numeric_ = true;
  int suspect_line_ = 0;
};

void read_csv(std::string_view text, const RowVisitor& visit) {
  const std::string_view whole = text;
  std::optional<Header> header;
  int line = 0;
  while (!header && !text.empty() && ++line <= max_lines_above_header)
    header = as_header(take_line(text));
  if (!header) {
    throw LineError(1, "no header names the columns a, b and score; the file begins {}",
                    in_quotes(whole.substr(0, whole.find('\n'))));
  }

  CsvReader reader(text, header->delimiter, line + 1);
  DecimalCommaCheck decimal_commas(*header);
  for (std::vector<std::string> cells; reader.read(cells);) {
    // Files that were joined repeat their header.
    if (std::ranges::equal(cells, header->columns, {}, column_name)) continue;
    const ResultRow row = csv_row(*header, cells, reader.line());
    if (row.cells.empty()) continue;
    decimal_commas.add(cells, row.line);
    visit(row);
  }
  decimal_commas.finish();
}

Json parse_json(std::string_view text, int line) try {
  return Json::parse(text, [&](int depth, auto /*event*/, auto& /*value*/) {
    if (depth > max_json_depth) throw LineError(line, "the JSON is nested too deeply");
    return true;
  });
} catch (const Json::parse_error& error) {
  const std::string_view read = text.substr(0, error.byte - 1);
  throw LineError(line + std::ranges::count(read, '\n'), "this is not valid JSON");
} catch (const Json::out_of_range&) {
  throw LineError(line, "a number is too large");
}

void add_cells(ResultRow& row, const Json& object) {
  if (!object.is_object()) throw LineError(row.line, "a result must be a JSON object");
  for (const auto& [key, value] : object.items()) {
    if (!value.is_primitive() || value.is_null()) continue;
    row.cells[column_name(key)] =
        value.is_string() ? tidied(value.get<std::string>()) : value.dump();
  }
}

void read_json_match(const Json& match, int line, int ordinal, const RowVisitor& visit) {
  ResultRow row{.line = line};
  add_cells(row, match);
  row.is_whole_match =
      !match.contains("seats") || !match["seats"].is_array() || match["seats"].empty();
  if (row.is_whole_match) {
    visit(row);
    return;
  }
  row.cells["match"] = std::to_string(ordinal);
  for (const Json& seat : match["seats"]) {
    ResultRow seat_row = row;
    add_cells(seat_row, seat);
    visit(seat_row);
  }
}

}  // namespace

void for_each_result_row(std::string_view text, const RowVisitor& visit) {
  const std::string_view content = trimmed(text);
  if (content.empty()) return;
  if (content.starts_with('{')) {
    for (int line = 1; !text.empty(); ++line) {
      const std::string_view json = trimmed(without_byte_order_mark(take_line(text)));
      if (!json.empty()) read_json_match(parse_json(json, line), line, line, visit);
    }
  } else if (content.starts_with('[') && content.ends_with(']')) {
    for (int ordinal = 0; const Json& match : parse_json(text, 1))
      read_json_match(match, 1, ++ordinal, visit);
  } else {
    read_csv(text, visit);
  }
}

}  // namespace arena
