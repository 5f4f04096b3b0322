#include "referee/foreign/botzone_output.hpp"

#include <fmt/core.h>
#include <rapidjson/document.h>
#include <rapidjson/error/en.h>
#include <rapidjson/memorystream.h>
#include <rapidjson/stringbuffer.h>
#include <rapidjson/writer.h>

#include "referee/match/protocol.hpp"
#include "referee/text/unicode.hpp"

namespace arena {
namespace {

/// Python writes NaN and Infinity, and a score in `debug` is often one of them.
constexpr unsigned lenient_json =
    rapidjson::kParseNanAndInfFlag | rapidjson::kParseFullPrecisionFlag;

// NOLINTBEGIN(readability-identifier-naming): RapidJSON names these methods.
struct DepthGuard : rapidjson::BaseReaderHandler<rapidjson::UTF8<>, DepthGuard> {
  bool StartObject() { return ++depth <= BotLine::max_depth; }
  bool StartArray() { return StartObject(); }
  bool EndObject(rapidjson::SizeType /*members*/) { return --depth >= 0; }
  bool EndArray(rapidjson::SizeType members) { return EndObject(members); }

  int depth = 0;
};
// NOLINTEND(readability-identifier-naming)

/// How far the JSON at the start of some whole lines goes.
struct JsonExtent {
  std::size_t size = 0;  ///< Up to the end of its last line. 0 if it is not a whole value.
  bool is_open = false;  ///< More lines could complete it.
  std::string_view problem;
};

JsonExtent json_extent(std::string_view lines) {
  DepthGuard guard;
  rapidjson::MemoryStream stream(lines.data(), lines.size());
  const rapidjson::ParseResult result = rapidjson::Reader().Parse < lenient_json |
                                        rapidjson::kParseStopWhenDoneFlag > (stream, guard);
  if (guard.depth > BotLine::max_depth) return {.problem = "It is nested deeper than 64."};
  if (result.IsError()) {
    return {0, result.Offset() >= lines.size(), rapidjson::GetParseError_En(result.Code())};
  }
  const std::size_t end = lines.find_first_not_of(" \t\r", stream.Tell());
  return lines[end] == '\n' ? JsonExtent{end + 1} : JsonExtent{.problem = "More text follows it."};
}

std::string on_one_line(const rapidjson::Value& value) {
  rapidjson::StringBuffer text;
  rapidjson::Writer<rapidjson::StringBuffer, rapidjson::UTF8<>, rapidjson::UTF8<>,
                    rapidjson::CrtAllocator, rapidjson::kWriteNanAndInfFlag>
      writer(text);
  value.Accept(writer);
  return {text.GetString(), text.GetSize()};
}

/// A string without its quotes and escapes, and anything else as JSON.
std::string content_of(const rapidjson::Value& value) {
  if (value.IsString()) return {value.GetString(), value.GetStringLength()};
  return value.IsNull() ? "" : on_one_line(value);
}

rapidjson::Document document_of(std::string_view json) {
  rapidjson::Document document;
  document.Parse<lenient_json>(json.data(), json.size());
  return document;
}

BotzoneAnswer answer_in(const rapidjson::Value& object) {
  BotzoneAnswer answer{repaired_utf8(on_one_line(object["response"]))};
  if (object.HasMember("debug")) answer.debug = content_of(object["debug"]);
  for (const auto& [key, kept] :
       {std::pair("data", &answer.data), std::pair("globaldata", &answer.globaldata)}) {
    if (!object.HasMember(key)) continue;
    *kept = on_one_line(object[key]);
    const std::size_t size = content_of(object[key]).size();
    if (size <= BotzoneAnswer::max_data_bytes) continue;
    answer.error = fmt::format(R"(its "{}" has {} bytes, and the limit is {})", key, size,
                               BotzoneAnswer::max_data_bytes);
  }
  return answer;
}

}  // namespace

void BotzoneOutput::read(LineBuffer& lines, CappedLog& log) {
  const auto take_lines = [&] {
    for (std::optional<std::string_view> line; !has_mark_ && (line = lines.next_line());) {
      const std::size_t mark = line->find(keep_running_mark);
      has_mark_ = mark != std::string_view::npos;
      open_ += without_byte_order_mark(line->substr(0, mark));
      open_ += '\n';
    }
  };
  take_lines();
  // Many bots print the mark with no newline.
  if (!has_mark_ && lines.unread().ends_with(keep_running_mark)) {
    lines.append("\n");
    take_lines();
  }
  scan(log, has_mark_);
}

void BotzoneOutput::scan(CappedLog& log, bool at_end) {
  std::string_view rest = open_;
  while (!rest.empty()) {
    const std::string_view line = rest.substr(0, rest.find('\n') + 1);
    if (trimmed(line).empty()) {
      rest.remove_prefix(line.size());
      continue;
    }
    const JsonExtent json = json_extent(rest);
    if (json.is_open && !at_end) break;
    if (json.size > 0) {
      take_value(trimmed(rest.substr(0, json.size)), log);
      rest.remove_prefix(json.size);
      continue;
    }
    const std::string_view excerpt = trimmed(rest.substr(0, 256));
    if (excerpt.starts_with('{') && excerpt.find("response") != std::string_view::npos) {
      broken_ = fmt::format("broken JSON ({}) in {}", json.problem, in_quotes(excerpt));
    }
    take_text(trimmed(line), log);
    rest.remove_prefix(line.size());
  }
  open_.erase(0, open_.size() - rest.size());
}

void BotzoneOutput::take_value(std::string_view json, CappedLog& log) {
  if (!bare_.empty()) take_text(std::exchange(bare_, ""), log);
  const rapidjson::Document value = document_of(json);
  if (!value.IsObject() || !value.HasMember("response")) {
    bare_ = json;
  } else if (answer_) {
    log.append_line(fmt::format("[dropped a repeated reply] {}", json));
  } else {
    answer_ = answer_in(value);
  }
}

void BotzoneOutput::take_text(std::string_view line, CappedLog& log) {
  log.append_line(line);
  last_text_ = line.substr(0, 256);
}

std::optional<BotzoneAnswer> BotzoneOutput::take_bare_answer() {
  if (bare_.empty() || !broken_.empty()) return std::nullopt;
  return BotzoneAnswer{repaired_utf8(on_one_line(document_of(std::exchange(bare_, ""))))};
}

std::string BotzoneOutput::complaint() const {
  if (!broken_.empty()) return broken_;
  if (!open_.empty()) return fmt::format("its JSON, {}, is not closed", in_quotes(trimmed(open_)));
  if (!bare_.empty()) return fmt::format(R"(it printed {}, with no "response")", in_quotes(bare_));
  if (last_text_.empty()) return "";
  return fmt::format(R"(its last line was {}, but a reply looks like {{"response":…}})",
                     in_quotes(last_text_));
}

void BotzoneOutput::reset(CappedLog& log) {
  if (!bare_.empty()) log.append_line(bare_);
  log.append(open_);
  *this = {};
}

}  // namespace arena
