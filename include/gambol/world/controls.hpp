#pragma once

#include <string_view>

#include "gambol/input/controls.hpp"
#include "gambol/input/rumble.hpp"
#include "gambol/world/component.hpp"

/// A game's own say over the controls. It is state, and filters what World::commands() shows from the next tick on.
namespace gambol::world {

/// `name` is as for ControlsDef::bits().
void set_control_enabled(World& world, std::string_view name, bool enabled);

/// For a key of a definition that names one control, or is empty. Gives its bit, or reports that there is no such one.
input::ControlBits link_control(const std::string& control, std::string_view key, Linker& linker);

/// In a scene only the controls of ControlsDef::scene work. Scenes nest: each entry needs its own leaving.
void begin_scene(World& world);
void end_scene(World& world);
bool in_scene(const World& world);

/// Those that are disabled, or shut off by a scene.
input::ControlBits closed_controls(const World& world);

/// Whether a control was pressed within ControlsDef::buffer_s, and nothing has taken that press yet.
bool has_press(const World& world, std::string_view control);
bool take_press(World& world, std::string_view control);

/// Sends the event `rumble`, with the settings as its fields, for whoever holds the pad to act on.
void rumble(World& world, const input::RumbleSettings& settings);

}  // namespace gambol::world
