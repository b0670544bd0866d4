#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "gambol/core/random.hpp"

/// Ways of spoiling good input. libFuzzer drives them in long runs, and the tests with fixed seeds.
namespace gambol::fuzz {

enum class Effort : std::uint8_t {
  Quick,     ///< From the workshop game alone.
  Thorough,  ///< From every playtest of every game too, which takes some minutes.
};

struct Target {
  std::string_view name;
  std::vector<std::string> (*seeds)(Effort effort);
  /// Changes an input a little. It takes any bytes.
  std::string (*mutate)(const std::string& input, Random& random);
  /// Whether Gambol accepted it. Any fault ends the program.
  bool (*run)(const std::string& input);
};

Target toml_target();
Target archive_target();
Target sound_target();
Target model_target();
Target model_in_game_target();
Target cues_target();
Target tables_target();
Target save_target();
Target replay_target();
Target script_target();

std::span<const Target> targets();
/// Null if there is none.
const Target* find_target(std::string_view name);

}  // namespace gambol::fuzz
