// Takes the server's place in a build with ARENA_BRIDGE off, so that its callers need no #ifdef.

#include "arena/bridge/bridge.hpp"

#include <stdexcept>

namespace arena::bridge {

std::unique_ptr<Bridge> Bridge::start(const Settings& /*settings*/) {
  throw std::runtime_error(
      "this arena was built without its server; build it with ARENA_BRIDGE=ON");
}

}  // namespace arena::bridge
