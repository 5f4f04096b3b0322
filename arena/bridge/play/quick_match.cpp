#include "arena/bridge/play/quick_match.hpp"

#include "arena/bridge/message.hpp"

namespace arena::bridge {

Text QuickMatch::Search::message() const {
  return text_of({{"type", "search"}, {"game", terms.game->info().name}, {"range", range}});
}

std::vector<QuickMatch::Search>::const_iterator QuickMatch::find(Id person) const {
  return std::ranges::find(searches_, person,
                           [](const Search& search) { return search.person.id; });
}

void QuickMatch::start(const Person& person, const Terms& terms, double elo) {
  tables_.check_is_free(person);
  if (is_searching(person.id)) searches_.erase(find(person.id));
  searches_.push_back({person, terms, elo, std::chrono::steady_clock::now()});
  roll_.tell(person.id, searches_.back().message());
}

void QuickMatch::stop(Id person) {
  if (is_searching(person)) searches_.erase(find(person));
  roll_.tell(person, text_of({{"type", "search"}, {"game", nullptr}, {"range", 0}}));
}

void QuickMatch::catch_up(Id person, Client& client) const {
  if (is_searching(person)) client.send(find(person)->message());
}

std::vector<Person> QuickMatch::party_around(const Search& search) const {
  std::multimap<double, Person> by_gap;
  for (const Search& other : searches_) {
    const double gap = std::abs(other.elo - search.elo);
    if (&other != &search && other.terms.game == search.terms.game &&
        roll_.is_online(other.person.id) && gap <= std::min(search.range, other.range)) {
      by_gap.emplace(gap, other.person);
    }
  }
  std::vector party{search.person};
  for (const auto& [gap, person] : by_gap) {
    if (std::ssize(party) < search.terms.game->info().min_seats) party.push_back(person);
  }
  return party;
}

void QuickMatch::tick() {
  std::vector<Id> ended;
  for (Search& search : searches_) {
    const Id person = search.person.id;
    if (roll_.is_gone(person) || !tables_.is_free(person)) ended.push_back(person);
    const auto waited =
        std::chrono::floor<std::chrono::seconds>(std::chrono::steady_clock::now() - search.began);
    const int range = first_range + range_per_second * waited.count();
    if (std::exchange(search.range, range) != range) roll_.tell(person, search.message());
  }
  for (const Id person : ended) stop(person);

  for (std::size_t i = 0; i < searches_.size();) {
    const Terms terms = searches_[i].terms;
    const std::vector<Person> party = party_around(searches_[i]);
    if (party.size() < 2 || !roll_.is_online(party[0].id) || !tables_.has_room()) {
      ++i;
      continue;
    }
    for (const Person& person : party) stop(person.id);
    tables_.open_for(terms, party);
  }
}

}  // namespace arena::bridge
