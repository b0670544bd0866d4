#pragma once

#include <optional>
#include <string>

#include "gambol/audio/audio.hpp"
#include "gambol/core/desktop.hpp"
#include "gambol/core/files.hpp"
#include "gambol/input/bindings.hpp"
#include "gambol/render/renderer.hpp"

namespace gambol::player {

/// What the user has chosen in the options, for all games. None of it reaches a simulation.
struct Settings {
  std::optional<render::Quality> quality;  ///< With none, what suits the machine.
  bool full_screen = false;
  float shake = 1.0f;
  float text_size = 1.0f;  ///< Menus grow with their text.
  std::string language;    ///< With none, or one that a game lacks, the game's own.
  audio::Volumes volumes;
  input::Preferences controls;                            ///< All but its bindings, which are each game's own.
  NameMap<NameMap<std::vector<input::Button>>> bindings;  ///< By the game's id.
  NameMap<std::vector<std::string>>
      held_controls;  ///< Likewise: those that it toggles, and the user would rather hold.

  void visit_fields(FieldVisitor& visit);
};

/// In user_data_folder().
Path settings_path();

/// Never fails: whatever is missing or wrong has its default. What is wrong gets a warning, and the file is copied
/// beside itself with ".bak" added, since the next write would lose it.
Settings read_settings(const Path& path, Diagnostics& diagnostics);
Result<> write_settings(const Path& path, const Settings& settings);

}  // namespace gambol::player
