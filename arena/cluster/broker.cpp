#include "arena/cluster/broker.hpp"

#include <nats/nats.h>
#include <unistd.h>

#include <algorithm>
#include <span>

#include "referee/text/unicode.hpp"
#include "referee/text/usage_error.hpp"

namespace arena::cluster {
namespace {

constexpr Millis reply_limit{5000};
constexpr const char* consumer_name = "readers";
/// What a killed run leaves on the broker goes after this long.
constexpr std::chrono::hours longest_stay{7 * 24};

template <auto Destroy>
struct Destroyer {
  void operator()(auto* handle) const { Destroy(handle); }
};

template <typename T, auto Destroy>
using Owned = std::unique_ptr<T, Destroyer<Destroy>>;
using OwnedMessage = Owned<natsMsg, natsMsg_Destroy>;

std::int64_t nanoseconds(std::chrono::nanoseconds time) { return time.count(); }

/// The library's last words on this thread, without the place in its source that they begin with.
std::string reason_for(natsStatus status) {
  natsStatus last = NATS_OK;
  const char* text = nats_GetLastError(&last);
  std::string_view reason = text != nullptr && last == status ? text : natsStatus_GetText(status);
  if (const auto end = reason.find("): "); reason.starts_with('(') && end != std::string::npos) {
    reason.remove_prefix(end + 3);
  }
  return printable(reason);
}

void check(natsStatus status, std::string_view action) {
  if (status != NATS_OK)
    throw BrokerError(fmt::format("cannot {}: {}", action, reason_for(status)));
}

Message copy_of(natsMsg* message) {
  const char* reply_to = natsMsg_GetReply(message);
  Message copy{.reply_to = reply_to != nullptr ? reply_to : ""};
  if (const int size = natsMsg_GetDataLength(message); size > 0) {
    copy.bytes.assign(natsMsg_GetData(message), size);
  }
  return copy;
}

std::shared_ptr<void> shared(natsSubscription* subscription) {
  return {subscription, natsSubscription_Destroy};
}

const char* readable(const std::filesystem::path& file) {
  if (access(file.c_str(), R_OK) != 0) throw UsageError("cannot read {}", in_quotes(file.native()));
  return file.c_str();
}

void set_credentials(natsOptions* options, const BrokerAccess& access) {
  if (!access.user.empty()) {
    check(natsOptions_SetUserInfo(options, access.user.c_str(), access.password.c_str()),
          "use the password");
  }
  if (!access.token.empty()) {
    check(natsOptions_SetToken(options, access.token.c_str()), "use the token");
  }
  if (!access.credentials_file.empty()) {
    check(natsOptions_SetUserCredentialsFromFiles(options, readable(access.credentials_file),
                                                  nullptr),
          "use the credentials file");
  }
}

void set_tls(natsOptions* options, const BrokerAccess& access) {
  const bool has_authority = !access.authority_file.empty();
  const bool has_certificate = !access.certificate_file.empty();
  if (!access.address.starts_with("tls:") && !has_authority && !has_certificate) return;
  check(natsOptions_SetSecure(options, true), "use TLS");
  if (has_authority) {
    check(natsOptions_LoadCATrustedCertificates(options, readable(access.authority_file)),
          "use the certificate authority");
  }
  if (has_certificate) {
    check(natsOptions_LoadCertificatesChain(options, readable(access.certificate_file),
                                            readable(access.key_file)),
          "use the client certificate");
  }
}

void set_behaviour(natsOptions* options) {
  natsOptions_SetName(options, "arena");
  natsOptions_SetTimeout(options, reply_limit.count());
  natsOptions_SetWriteDeadline(options, 4 * reply_limit.count());
  natsOptions_SetPingInterval(options, 2 * reply_limit.count());
  natsOptions_SetMaxReconnect(options, -1);
  natsOptions_SetReconnectWait(options, 250);
  natsOptions_SetFailRequestsOnDisconnect(options, true);
  // Credentials go only to the address that the user gave.
  natsOptions_SetIgnoreDiscoveredServers(options, true);
  // Otherwise each message waits a millisecond for company.
  natsOptions_SetSendAsap(options, true);
  // The default handler prints.
  natsOptions_SetErrorHandler(
      options, [](natsConnection*, natsSubscription*, natsStatus, void*) {}, nullptr);
}

}  // namespace

std::optional<Message> Subscription::next(Millis wait) {
  natsMsg* message = nullptr;
  auto* subscription = static_cast<natsSubscription*>(handle_.get());
  if (natsSubscription_NextMsg(&message, subscription, wait.count()) != NATS_OK) {
    if (!natsSubscription_IsValid(subscription)) nats_Sleep(wait.count());
    return std::nullopt;
  }
  return copy_of(OwnedMessage(message).get());
}

std::vector<Message> QueueReader::take(int most, Millis wait) {
  natsMsgList list{};
  const Owned<natsMsgList, natsMsgList_Destroy> owned(&list);
  // With an expiry, NoWait means that the broker waits for one message but not for the batch.
  jsFetchRequest request{.Expires = nanoseconds(wait), .Batch = most, .NoWait = true};
  const natsStatus status =
      natsSubscription_FetchRequest(&list, static_cast<natsSubscription*>(handle_.get()), &request);
  if (status != NATS_TIMEOUT && status != NATS_NOT_FOUND) check(status, "read a queue");

  std::vector<Message> taken;
  for (natsMsg* message : std::span(list.Msgs, list.Count)) {
    jsMsgMetaData* details = nullptr;
    if (natsMsg_GetMetaData(&details, message) != NATS_OK) continue;
    taken.emplace_back(copy_of(message)).deliveries = details->NumDelivered;
    jsMsgMetaData_Destroy(details);
  }
  return taken;
}

struct Broker::Handles {
  std::shared_ptr<natsConnection> connection;
  std::shared_ptr<jsCtx> jet_stream;
};

Broker::Broker(const BrokerAccess& access)
    : address_(access.address), handles_(std::make_unique<Handles>()) {
  natsOptions* options = nullptr;
  check(natsOptions_Create(&options), "start the NATS client");
  const Owned<natsOptions, natsOptions_Destroy> owned(options);
  check(natsOptions_SetURL(options, address_.c_str()), "use " + address_);
  set_credentials(options, access);
  set_tls(options, access);
  set_behaviour(options);

  natsConnection* connection = nullptr;
  check(natsConnection_Connect(&connection, options), "connect to the broker at " + address_);
  handles_->connection.reset(connection, natsConnection_Destroy);

  jsCtx* jet_stream = nullptr;
  jsOptions patience{.Wait = reply_limit.count()};
  check(natsConnection_JetStream(&jet_stream, connection, &patience), "use JetStream");
  handles_->jet_stream.reset(jet_stream, jsCtx_Destroy);

  jsAccountInfo* account = nullptr;
  if (const natsStatus status = js_GetAccountInfo(&account, jet_stream, nullptr, nullptr);
      status != NATS_OK) {
    throw BrokerError(fmt::format("the broker at {} offers no JetStream ({}); start it with -js",
                                  address_, reason_for(status)));
  }
  jsAccountInfo_Destroy(account);
}

Broker::~Broker() = default;

bool Broker::is_connected() const {
  return natsConnection_Status(handles_->connection.get()) == NATS_CONN_STATUS_CONNECTED;
}

void Broker::require_connection() const {
  if (!is_connected()) throw BrokerError(fmt::format("the broker at {} is out of reach", address_));
}

void Broker::check_not_closed() const {
  if (!natsConnection_IsClosed(handles_->connection.get())) return;
  const char* reason = "";
  natsConnection_GetLastError(handles_->connection.get(), &reason);
  throw std::runtime_error(
      fmt::format("the broker at {} has shut us out: {}", address_, printable(reason)));
}

std::uint64_t Broker::reconnections() const {
  natsStatistics* statistics = nullptr;
  check(natsStatistics_Create(&statistics), "count reconnections");
  std::uint64_t count = 0;
  natsConnection_GetStats(handles_->connection.get(), statistics);
  natsStatistics_GetCounts(statistics, nullptr, nullptr, nullptr, nullptr, &count);
  natsStatistics_Destroy(statistics);
  return count;
}

std::size_t Broker::part_bytes() const {
  const std::int64_t limit = natsConnection_GetMaxPayload(handles_->connection.get());
  return std::clamp<std::int64_t>(limit - 512, 512, 256 << 10);
}

void Broker::send(const std::string& subject, std::string_view bytes) {
  // The library would keep it, and say something stale once the broker is back.
  if (!is_connected()) return;
  natsConnection_Publish(handles_->connection.get(), subject.c_str(), bytes.data(), bytes.size());
}

Subscription Broker::listen(const std::string& subject) {
  natsSubscription* handle = nullptr;
  check(natsConnection_SubscribeSync(&handle, handles_->connection.get(), subject.c_str()),
        "listen to the broker");
  Subscription subscription;
  subscription.handle_ = shared(handle);
  return subscription;
}

std::string Broker::ask(const std::string& subject, std::string_view bytes) {
  require_connection();
  natsMsg* reply = nullptr;
  check(natsConnection_Request(&reply, handles_->connection.get(), subject.c_str(), bytes.data(),
                               bytes.size(), reply_limit.count()),
        "get an answer");
  return copy_of(OwnedMessage(reply).get()).bytes;
}

void Broker::open(const Queue& queue, Millis lease) {
  require_connection();
  const std::string pattern = queue.subject + ".*";
  const char* subjects = pattern.c_str();
  jsStreamConfig stream;
  jsStreamConfig_Init(&stream);
  stream.Name = queue.name.c_str();
  stream.Subjects = &subjects;
  stream.SubjectsLen = 1;
  stream.Retention = js_WorkQueuePolicy;
  stream.Storage = js_FileStorage;
  stream.MaxAge = nanoseconds(longest_stay);
  check(js_AddStream(nullptr, handles_->jet_stream.get(), &stream, nullptr, nullptr),
        "create a stream");

  jsConsumerConfig consumer;
  jsConsumerConfig_Init(&consumer);
  consumer.Durable = consumer_name;
  consumer.AckPolicy = js_AckExplicit;
  consumer.AckWait = nanoseconds(lease);
  // The defaults would cap a cluster at a few hundred slots.
  consumer.MaxAckPending = consumer.MaxWaiting = 1'000'000;
  check(
      js_AddConsumer(nullptr, handles_->jet_stream.get(), stream.Name, &consumer, nullptr, nullptr),
      "create a consumer");
}

void Broker::reopen(const Queue& queue, Millis lease) {
  require_connection();
  js_DeleteConsumer(handles_->jet_stream.get(), queue.name.c_str(), consumer_name, nullptr,
                    nullptr);
  open(queue, lease);
}

void Broker::remove(const Queue& queue) {
  require_connection();
  check(js_DeleteStream(handles_->jet_stream.get(), queue.name.c_str(), nullptr, nullptr),
        "delete a stream");
}

std::uint64_t Broker::size(const Queue& queue) {
  require_connection();
  jsStreamInfo* info = nullptr;
  check(js_GetStreamInfo(&info, handles_->jet_stream.get(), queue.name.c_str(), nullptr, nullptr),
        "look at a stream");
  return Owned<jsStreamInfo, jsStreamInfo_Destroy>(info)->State.Msgs;
}

void Broker::enqueue(const Queue& queue, std::string_view bytes) {
  require_connection();
  check(js_Publish(nullptr, handles_->jet_stream.get(), (queue.subject + ".any").c_str(),
                   bytes.data(), bytes.size(), nullptr, nullptr),
        "add to a queue");
}

void Broker::enqueue_missing(const Queue& queue, const std::vector<KeyedMessage>& messages) {
  constexpr std::string_view action = "add to a queue";
  require_connection();
  for (std::size_t left = messages.size(); const auto& [key, bytes] : messages) {
    natsMsg* message = nullptr;
    check(natsMsg_Create(&message, (queue.subject + '.' + key).c_str(), nullptr, bytes.data(),
                         bytes.size()),
          action);
    const OwnedMessage owned(message);
    check(natsMsgHeader_Set(message, "Nats-Expected-Last-Subject-Sequence", "0"), action);
    if (--left > 0) {
      check(natsConnection_PublishMsg(handles_->connection.get(), message), action);
      continue;
    }
    jsErrCode code{};
    const natsStatus status =
        js_PublishMsg(nullptr, handles_->jet_stream.get(), message, nullptr, &code);
    if (code != JSStreamWrongLastSequenceErr) check(status, action);
  }
}

QueueReader Broker::read(const Queue& queue) {
  require_connection();
  jsSubOptions binding;
  jsSubOptions_Init(&binding);
  binding.Stream = queue.name.c_str();
  binding.Consumer = consumer_name;
  natsSubscription* handle = nullptr;
  check(js_PullSubscribe(&handle, handles_->jet_stream.get(), nullptr, consumer_name, nullptr,
                         &binding, nullptr),
        "read a queue");
  QueueReader reader;
  reader.handle_ = shared(handle);
  return reader;
}

void Broker::end_lease(const Message& message, Millis after) {
  send(message.reply_to, fmt::format(R"(-NAK {{"delay":{}}})", nanoseconds(after)));
}

}  // namespace arena::cluster
