// libFuzzer's way in. GAMBOL_FUZZ names the target; see docs/fuzzing.md.

#include <algorithm>
#include <cstdlib>

#include <fmt/format.h>

#include "gambol/core/text.hpp"
#include "target.hpp"

namespace {

using namespace gambol;

const fuzz::Target& chosen_target() {
  const char* name = std::getenv("GAMBOL_FUZZ");
  if (const fuzz::Target* target = fuzz::find_target(name != nullptr ? name : "")) return *target;
  fmt::print(stderr, "Set GAMBOL_FUZZ to one of: {}\n", fmt::join(names_of(fuzz::targets()), ", "));
  std::_Exit(2);
}

}  // namespace

// NOLINTBEGIN(readability-identifier-naming): these names are libFuzzer's.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  chosen_target().run({data, data + size});
  return 0;
}

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t room, unsigned seed) {
  Random random{seed};
  const std::string changed = chosen_target().mutate({data, data + size}, random);
  if (changed.size() > room) return size;
  std::ranges::copy(changed, data);
  return changed.size();
}
// NOLINTEND(readability-identifier-naming)
