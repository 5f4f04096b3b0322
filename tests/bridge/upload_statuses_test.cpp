#include "arena/bridge/api/upload_statuses.hpp"

#include <gtest/gtest.h>

#include "arena/bridge/transport/request_error.hpp"

namespace arena::bridge {
namespace {

using namespace std::chrono_literals;

constexpr Id mei = 1;
constexpr Id kai = 2;

Json queued() { return {{"status", "queued"}}; }

TEST(UploadStatuses, NewsIsMergedInAndShownToTheSenderAlone) {
  UploadStatuses statuses;
  const Id id = statuses.add(mei, queued());
  statuses.update(id, {{"status", "refused"}, {"message", "a \"quote\"\n\u0085"}});
  EXPECT_EQ(statuses.of(id, mei),
            Json({{"id", id}, {"status", "refused"}, {"message", "a \"quote\"\n\u0085"}}));
  EXPECT_THROW(statuses.of(id, kai), RequestError);
}

TEST(UploadStatuses, AnEleventhPushesOutOnlyTheSendersOwnOldest) {
  UploadStatuses statuses;
  const Id others = statuses.add(kai, queued());
  const Id first = statuses.add(mei, queued());
  const Id second = statuses.add(mei, queued());
  for (int sent = 2; sent < 11; ++sent) statuses.add(mei, queued());
  EXPECT_THROW(statuses.of(first, mei), RequestError);
  EXPECT_EQ(statuses.of(second, mei)["id"], second);
  EXPECT_EQ(statuses.of(others, kai)["id"], others);
}

TEST(UploadStatuses, AnyonesUploadClearsAwayThoseOverADayOld) {
  UploadStatuses statuses;
  const Instant start;
  const Id old = statuses.add(mei, queued(), start);
  const Id recent = statuses.add(mei, queued(), start + 2h);
  statuses.add(kai, queued(), start + 25h);
  statuses.update(old, {{"status", "entered"}});
  EXPECT_THROW(statuses.of(old, mei), RequestError);
  EXPECT_EQ(statuses.of(recent, mei)["status"], "queued");
}

}  // namespace
}  // namespace arena::bridge
