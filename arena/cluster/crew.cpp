#include "arena/cluster/crew.hpp"

#include <fmt/core.h>

#include "referee/text/unicode.hpp"

namespace arena::cluster {
namespace {

constexpr Millis announcement_interval{200};

}  // namespace

Crew::Crew(Broker& broker, Announcement announcement, const std::vector<WorkerTotals>& so_far)
    : broker_(broker),
      reports_(broker.listen(reports_subject(announcement.session))),
      announcement_(std::move(announcement)) {
  for (const WorkerTotals& totals : so_far) totals_[totals.name] = totals;
  thread_ = std::jthread([this](const std::stop_token& stop) { keep_in_touch(stop); });
}

Crew::~Crew() {
  thread_ = {};
  announcement_.phase = Announcement::Phase::over;
  announce();
}

void Crew::announce() {
  std::unique_lock lock(mutex_);
  const std::string bytes = announcement_.encode();
  lock.unlock();
  broker_.send(announcements_subject, bytes);
}

void Crew::close() {
  const std::scoped_lock lock(mutex_);
  announcement_.phase = Announcement::Phase::closing;
}

void Crew::keep_in_touch(const std::stop_token& stop) {
  for (Instant due = now(); !stop.stop_requested();) {
    if (now() >= due) {
      due = now() + announcement_interval;
      announce();
      forget_the_silent();
    }
    try {
      if (const auto message = reports_.next(Millis(20))) hear(Report::decode(message->bytes));
    } catch (const std::exception&) {  // NOLINT(bugprone-empty-catch): it was no worker's report.
    }
  }
}

void Crew::hear(const Report& report) {
  const std::scoped_lock lock(mutex_);
  Member& member = members_[report.instance];
  const std::string name = in_quotes(report.worker);
  if (!report.refusal.empty() && report.refusal != member.report.refusal) {
    warnings_.push_back(fmt::format("worker {} is refused: {}", name, report.refusal));
  }
  if (!report.caveat.empty() && report.caveat != member.report.caveat) {
    warnings_.push_back(fmt::format("worker {}: {}", name, report.caveat));
  }
  member = {report, now()};
  if (report.slots > 0) totals_[report.worker].name = report.worker;
}

void Crew::forget_the_silent() {
  const std::scoped_lock lock(mutex_);
  std::erase_if(members_, [&](const auto& entry) {
    const auto& [report, last_heard] = entry.second;
    if (now() - last_heard < silence_limit) return false;
    if (report.slots > 0 && broker_.is_connected()) {
      warnings_.push_back(fmt::format("worker {} has gone silent; its matches will be played again",
                                      in_quotes(report.worker)));
    }
    return true;
  });
}

void Crew::credit(const StoredMatch& match) {
  const std::scoped_lock lock(mutex_);
  totals_[match.worker].add(match);
}

int Crew::slots() const {
  const std::scoped_lock lock(mutex_);
  int slots = 0;
  for (const auto& [instance, member] : members_) slots += member.report.slots;
  return slots;
}

std::set<std::string> Crew::names() const {
  const std::scoped_lock lock(mutex_);
  std::set<std::string> names;
  for (const auto& [instance, member] : members_) {
    if (member.report.slots > 0) names.insert(member.report.worker);
  }
  return names;
}

std::vector<WorkerStatus> Crew::workers() const {
  const std::scoped_lock lock(mutex_);
  std::map<std::string, int> slots;
  for (const auto& [instance, member] : members_)
    slots[member.report.worker] += member.report.slots;
  std::vector<WorkerStatus> workers;
  for (const auto& [name, totals] : totals_) {
    if (slots[name] > 0 || totals.matches > 0) workers.push_back({totals, slots[name]});
  }
  return workers;
}

std::vector<std::string> Crew::take_warnings() {
  const std::scoped_lock lock(mutex_);
  return std::exchange(warnings_, {});
}

}  // namespace arena::cluster
