#include "target.hpp"

#include <algorithm>
#include <array>

namespace gambol::fuzz {

std::span<const Target> targets() {
  static const std::array all{toml_target(), archive_target(), sound_target(), model_target(),  model_in_game_target(),
                              cues_target(), tables_target(),  save_target(),  replay_target(), script_target()};
  return all;
}

const Target* find_target(std::string_view name) {
  const auto match = std::ranges::find(targets(), name, &Target::name);
  return match != targets().end() ? &*match : nullptr;
}

}  // namespace gambol::fuzz
