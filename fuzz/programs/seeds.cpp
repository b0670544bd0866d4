// Writes the inputs that a run of gambol_fuzz starts from.

#include <fmt/format.h>

#include "gambol/core/files.hpp"
#include "gambol/core/text.hpp"
#include "target.hpp"

int main(int count, char** words) {  // NOLINT(bugprone-exception-escape): only from a lack of memory.
  using namespace gambol;
  const fuzz::Target* target = count == 3 ? fuzz::find_target(words[1]) : nullptr;
  if (target == nullptr) {
    fmt::print(stderr, "usage: gambol_fuzz_seeds {} FOLDER\n", fmt::join(names_of(fuzz::targets()), "|"));
    return 2;
  }
  for (int number = 0; const std::string& seed : target->seeds(fuzz::Effort::Thorough)) {
    if (const Result<> written = write_bytes(Path{words[2]} / fmt::format("seed_{}", ++number), seed); !written) {
      fmt::print(stderr, "{}\n", written.error().text());
      return 1;
    }
  }
}
