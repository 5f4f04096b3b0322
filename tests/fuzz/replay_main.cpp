// Takes libFuzzer's place in an ordinary build: it runs the target once on each file.

#include <cstdint>
#include <fstream>
#include <span>
#include <sstream>

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size);

int main(int argc, char** argv) {
  for (const char* path : std::span(argv, argc).subspan(1)) {
    const std::ifstream file(path, std::ios::binary);
    if (!file) return 1;
    const std::string bytes = (std::ostringstream() << file.rdbuf()).str();
    LLVMFuzzerTestOneInput(reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size());
  }
  return argc > 1 ? 0 : 1;
}
