#include "referee/process/run_to_end.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <array>

#include "referee/process/capped_log.hpp"

namespace arena {

std::string read_to_end(const Descriptor& source) {
  CappedLog log;
  std::array<char, 4096> chunk{};
  for (;;) {
    const auto size = TEMP_FAILURE_RETRY(read(source.get(), chunk.data(), chunk.size()));
    if (size < 0) throw_errno("read from a program");
    if (size == 0) return log.take();
    log.append({chunk.data(), static_cast<std::size_t>(size)});
  }
}

Finished run_to_end(const Command& command, std::chrono::milliseconds limit,
                    const std::filesystem::path& keeper_program) {
  Pipe output = Pipe::open();
  std::vector<Descriptor> streams;
  streams.push_back(Pipe::open().read_end);
  streams.emplace_back(fcntl(output.write_end.get(), F_DUPFD_CLOEXEC, 0), "open a pipe");
  streams.push_back(std::move(output.write_end));
  Keeper keeper(keeper_program);
  keeper.launch(command, std::move(streams));
  keeper.stop(limit);

  // The keeper kills every writer sooner or later, so the pipe does end.
  std::string text = read_to_end(output.read_end);
  const Exit exit = keeper.await_exit();
  return {exit, exit.stopped, std::move(text)};
}

}  // namespace arena
