// Takes libFuzzer's place in an ordinary build: it runs the target once on each file.

#include <cstdio>
#include <fstream>
#include <span>
#include <sstream>

#include "tests/fuzz/entry.hpp"

int main(int argc, char** argv) try {
  for (const char* path : std::span(argv, argc).subspan(1)) {
    const std::ifstream file(path, std::ios::binary);
    if (!file) return 1;
    const std::string bytes = (std::ostringstream() << file.rdbuf()).str();
    LLVMFuzzerTestOneInput(reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size());
  }
  return argc > 1 ? 0 : 1;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
