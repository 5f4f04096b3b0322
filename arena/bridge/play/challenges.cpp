#include "arena/bridge/play/challenges.hpp"

#include "arena/bridge/message.hpp"

namespace arena::bridge {

Text Challenges::Challenge::message(std::string_view status) const {
  return text_of({{"type", "challenge"},
                  {"challenge", id},
                  {"from", from.name},
                  {"to", to.name},
                  {"game", terms.game->info().name},
                  {"options", terms.public_options},
                  {"status", status}});
}

void Challenges::make(const Person& from, const Person& to, const Terms& terms) {
  if (from.id == to.id) throw RequestError("bad_request", "you cannot challenge yourself");
  tables_.check_is_free(from);
  tables_.check_is_free(to);
  cancel_if([&](const Challenge& earlier) { return earlier.from.id == from.id; });
  ++last_id_;
  announce(open_[last_id_] = {last_id_, from, to, terms}, "open");
}

void Challenges::accept(Id person, Id id) {
  const Challenge challenge = find(id, person, &Challenge::to);
  if (!roll_.is_online(challenge.from.id))
    throw RequestError("not_found", "the challenger is offline");
  tables_.open_for(challenge.terms, {challenge.from, challenge.to});
  settle(challenge, "accepted");
}

void Challenges::catch_up(Id person, Client& client) const {
  for (const auto& [id, challenge] : open_) {
    if (challenge.from.id == person || challenge.to.id == person)
      client.send(challenge.message("open"));
  }
}

void Challenges::tick() {
  const auto is_unavailable = [&](const Person& person) {
    return roll_.is_gone(person.id) || tables_.is_playing(person.id);
  };
  cancel_if([&](const Challenge& challenge) {
    return is_unavailable(challenge.from) || is_unavailable(challenge.to);
  });
}

Challenges::Challenge Challenges::find(Id challenge, Id person, Person Challenge::* role) const {
  const auto found = open_.find(challenge);
  if (found != open_.end() && (found->second.*role).id == person) return found->second;
  throw RequestError("not_found", "you have no such challenge; it may have been cancelled");
}

void Challenges::announce(const Challenge& challenge, std::string_view status) const {
  const Text message = challenge.message(status);
  roll_.tell(challenge.from.id, message);
  roll_.tell(challenge.to.id, message);
}

void Challenges::settle(const Challenge& challenge, std::string_view status) {
  announce(challenge, status);
  open_.erase(challenge.id);
}

void Challenges::cancel_if(const std::function<bool(const Challenge&)>& is_void) {
  std::erase_if(open_, [&](const auto& entry) {
    if (!is_void(entry.second)) return false;
    announce(entry.second, "cancelled");
    return true;
  });
}

}  // namespace arena::bridge
