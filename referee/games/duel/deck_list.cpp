#include "referee/games/duel/deck_list.hpp"

#include <algorithm>
#include <charconv>
#include <set>

#include <fmt/ranges.h>

#include "referee/text/spelling.hpp"
#include "referee/text/unicode.hpp"

namespace arena::duel {
namespace {

constexpr int min_deck = 40;
constexpr int max_deck = 60;
constexpr std::size_t max_list_kib = 64;

using Words = std::vector<std::string>;

/// The parts between separators, without the empty ones.
Words split(std::string_view text, std::string_view separators) {
  Words parts;
  while (!text.empty()) {
    const std::size_t end = std::min(text.find_first_of(separators), text.size());
    if (end > 0) parts.emplace_back(text.substr(0, end));
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return parts;
}

/// Brackets and quotes count as blanks, so that a list may also be written in JSON.
Words words_of(std::string_view text) {
  std::string plain = ascii_lowercase(text);
  for (const std::string_view blank : {"\u00A0", "\u00D7", "\uFEFF"}) {
    for (auto at = plain.find(blank); at != std::string::npos; at = plain.find(blank, at)) {
      plain.replace(at, blank.size(), " ");
    }
  }
  return split(plain, " \t\"'[]{}():=*");
}

std::string joined(const Words& words) { return fmt::format("{}", fmt::join(words, "-")); }

/// "3", "3x", "x3", or "3.0" from a spreadsheet.
std::optional<int> count_in(std::string_view word) {
  if (word.starts_with('x')) word.remove_prefix(1);
  if (word.ends_with('x')) word.remove_suffix(1);
  if (word.ends_with(".0")) word.remove_suffix(2);
  int count = 0;
  const auto [end, error] = std::from_chars(word.begin(), word.end(), count);
  if (error != std::errc{} || end != word.end()) return std::nullopt;
  return count;
}

/// Removes a count from either end of the words.
std::optional<int> take_count(Words& words) {
  if (words.size() < 2) return std::nullopt;
  std::optional<int> count = count_in(words.front());
  if (count) {
    words.erase(words.begin());
    if (words.size() > 1 && words.front() == "x") words.erase(words.begin());
    return count;
  }
  count = count_in(words.back());
  if (count) {
    words.pop_back();
    if (words.size() > 1 && words.back() == "x") words.pop_back();
  }
  return count;
}

/// As in "Card,Count".
bool is_heading(const std::vector<Words>& cells) {
  static const std::set<std::string> headings{"card", "id", "name", "count", "copies", "quantity"};
  std::size_t found = 0;
  for (const Words& cell : cells) {
    for (const std::string& word : cell) {
      if (!headings.contains(word)) return false;
      ++found;
    }
  }
  return found >= 2;
}

/// A # straight after a comma is no comment, but a spreadsheet's error where a count should be.
std::string_view without_comment(std::string_view line) {
  const std::size_t mark = line.find('#');
  const bool is_cell = mark != std::string_view::npos && mark > 0 &&
                       line.substr(mark - 1).starts_with(",#") && line.substr(mark, 2) != "# ";
  return is_cell ? line : line.substr(0, mark);
}

/// The words of each card and its count.
std::vector<Words> entries_of(std::string_view text) {
  if (text.size() > max_list_kib * 1024) {
    throw UsageError("a deck list may have {} KiB, and this has {} bytes", max_list_kib,
                     text.size());
  }
  std::vector<Words> entries;
  for (const std::string& line : split(text, "\r\n")) {
    std::vector<Words> cells;
    for (const std::string& cell : split(without_comment(line), ",;")) {
      if (Words words = words_of(cell); !words.empty()) cells.push_back(std::move(words));
    }
    if (entries.empty() && is_heading(cells)) continue;
    // A spreadsheet's row has the count in a column of its own.
    if (cells.size() == 2 && (count_in(joined(cells[0])) || count_in(joined(cells[1])))) {
      cells[0].insert(cells[0].end(), cells[1].begin(), cells[1].end());
      cells.pop_back();
    }
    entries.insert(entries.end(), cells.begin(), cells.end());
  }
  return entries;
}

std::optional<CardId> card_called(const Words& words, const CardSet& cards) {
  if (const auto by_id = cards.find(joined(words))) return by_id;
  std::optional<CardId> by_name;
  for (CardId card = 0; card < cards.size(); ++card) {
    if (words_of(cards[card].name) != words) continue;
    if (by_name) {
      throw UsageError("cards '{}' and '{}' have the same name; give the id", cards[*by_name].id,
                       cards[card].id);
    }
    by_name = card;
  }
  return by_name;
}

void add_entry(Words words, const CardSet& cards, DeckList& deck) {
  // A name may itself begin or end with a number, so the whole entry is tried as one first.
  const int count = card_called(words, cards) ? 1 : take_count(words).value_or(1);
  const auto card = card_called(words, cards);
  if (!card) {
    Words ids;
    for (const Card& known : cards.all()) ids.push_back(known.id);
    throw unknown_name("card", joined(words), ids);
  }
  const std::string& id = cards[*card].id;
  if (count < 0) throw UsageError("card '{}': a count cannot be negative", id);
  const long copies = static_cast<long>(deck[id]) + count;
  if (copies > max_copies) {
    throw UsageError("card '{}': {} copies, and a deck may have at most {}", id, copies,
                     max_copies);
  }
  deck[id] = static_cast<int>(copies);
  if (copies == 0) deck.erase(id);
}

DeckList deck_of(const std::vector<Words>& entries, const CardSet& cards) {
  DeckList deck;
  for (const Words& entry : entries) add_entry(entry, cards, deck);
  int size = 0;
  for (const auto& [id, copies] : deck) size += copies;
  if (size < min_deck || size > max_deck) {
    throw UsageError("{}, and a deck needs {} to {}", counted(size, "card", "cards"), min_deck,
                     max_deck);
  }
  return deck;
}

}  // namespace

DeckList read_deck_list(std::string_view text, const CardSet& cards) {
  return deck_of(entries_of(text), cards);
}

DeckList find_deck(std::string_view text, const Collection& collection) {
  const std::vector<Words> entries = entries_of(text);
  if (entries.size() == 1) {
    const std::string name = joined(entries[0]);
    if (collection.decks.contains(name)) return collection.decks.at(name);
    if (entries[0].size() == 1 && !collection.cards.find(name)) {
      Words names;
      for (const auto& deck : collection.decks) names.push_back(deck.first);
      throw unknown_name("deck", name, names);
    }
  }
  return deck_of(entries, collection.cards);
}

}  // namespace arena::duel
