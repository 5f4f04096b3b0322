#include "referee/process/keeper_channel.hpp"

#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <cstring>
#include <sstream>

namespace arena {
namespace {

constexpr std::size_t max_payload = 128 * 1024;
constexpr std::size_t max_descriptors = 8;

/// A packet is this, then the command's folder and words, each ended by a NUL.
struct PacketHeader {
  KeeperMessage::Kind kind;
  int value;
};

struct Packet {
  Packet(char* payload, std::size_t size) : parts{{{&header, sizeof header}, {payload, size}}} {}

  PacketHeader header{};
  std::array<iovec, 2> parts;
  alignas(cmsghdr) std::array<char, CMSG_SPACE(max_descriptors * sizeof(int))> control{};
  msghdr frame{.msg_iov = parts.data(),
               .msg_iovlen = parts.size(),
               .msg_control = control.data(),
               .msg_controllen = control.size()};
};

}  // namespace

std::pair<KeeperChannel, KeeperChannel> KeeperChannel::open_pair() {
  std::array ends{-1, -1};
  socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends.data());
  return {KeeperChannel({ends[0], "open a socket"}), KeeperChannel({ends[1], "open a socket"})};
}

void KeeperChannel::send(const KeeperMessage& message) const {
  std::string payload = message.command.folder.native() + '\0';
  for (const std::string& word : message.command.words) payload += word + '\0';
  if (payload.size() > max_payload) throw std::length_error("a command is longer than 128 KiB");

  Packet packet(payload.data(), payload.size());
  packet.header = {message.kind, message.value};
  std::vector<int> fds;
  fds.reserve(message.descriptors.size());
  for (const Descriptor& descriptor : message.descriptors) fds.push_back(descriptor.get());
  cmsghdr* rights = CMSG_FIRSTHDR(&packet.frame);
  rights->cmsg_len = CMSG_LEN(fds.size() * sizeof(int));
  rights->cmsg_level = SOL_SOCKET;
  rights->cmsg_type = SCM_RIGHTS;
  std::ranges::copy(fds, reinterpret_cast<int*>(CMSG_DATA(rights)));
  packet.frame.msg_controllen = fds.empty() ? 0 : CMSG_SPACE(fds.size() * sizeof(int));

  const auto sent = TEMP_FAILURE_RETRY(sendmsg(socket_.get(), &packet.frame, MSG_NOSIGNAL));
  if (sent < 0 && errno != EPIPE && errno != ECONNRESET) throw_errno("write to a keeper");
}

std::optional<KeeperMessage> KeeperChannel::receive() const {
  std::array<char, max_payload> payload;
  Packet packet(payload.data(), payload.size());
  const auto size = TEMP_FAILURE_RETRY(recvmsg(socket_.get(), &packet.frame, MSG_CMSG_CLOEXEC));
  if (size <= 0) return std::nullopt;

  KeeperMessage message{packet.header.kind, packet.header.value};
  std::istringstream words(std::string(payload.data(), size - sizeof packet.header));
  std::string word;
  std::getline(words, word, '\0');
  message.command.folder = word;
  while (std::getline(words, word, '\0')) message.command.words.push_back(word);

  if (cmsghdr* rights = CMSG_FIRSTHDR(&packet.frame)) {
    const auto* fds = reinterpret_cast<const int*>(CMSG_DATA(rights));
    for (std::size_t i = 0; i < (rights->cmsg_len - CMSG_LEN(0)) / sizeof(int); ++i) {
      message.descriptors.emplace_back(fds[i], "receive a descriptor");
    }
  }
  return message;
}

}  // namespace arena
