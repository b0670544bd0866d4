#include "gambol/world/controls.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "builtin.hpp"
#include "gambol/core/text.hpp"
#include "gambol/world/linker.hpp"
#include "gambol/world/world.hpp"

namespace gambol::world {
namespace {

constexpr int max_scene_depth = 100;

Error unknown_control(const input::ControlsDef& controls, std::string_view name) {
  return {{},
          fmt::format("no control named '{}'", name),
          suggest_name(name, controls.names(), "add it to [controls.bindings] in game.toml")};
}

struct CheckedControlsDef : input::ControlsDef {
  void link(Linker& linker) const {
    for (const std::string& name : scene) {
      if (bits(name) != 0) continue;
      const Error error = unknown_control(*this, name);
      linker.error("scene", error.cause, error.fix);
    }
    for (const auto& [control, buttons] : bindings) {
      for (const input::Button button : buttons) {
        if (!menu.binds(input::MenuControl::Pause, button)) continue;
        linker.within("bindings")
            ->error(control, fmt::format("'{}' pauses the game, so it cannot work '{}'", name_of(button), control),
                    "choose another button, or change controls.menu.pause");
      }
    }
  }
};

struct Controls : Component<CheckedControlsDef> {
  static constexpr std::string_view name = "controls";

  std::vector<std::string> disabled;  ///< By name, so that a save outlasts a change to the game's controls.
  int scene_depth = 0;
  input::PressBuffer presses;

  void visit_fields(FieldVisitor& visit) {
    visit("disabled", disabled);
    visit("scene_depth", scene_depth, {0, max_scene_depth});
    visit("presses", presses);
  }
};

/// Null in a world that has no entity `game`.
template <class AnyWorld>
auto* controls_of(AnyWorld& world) {
  const auto all = world.template all<Controls>();
  return all.empty() ? nullptr : &all.front();
}

input::ControlBits disabled_bits(const Controls& controls) {
  input::ControlBits bits = 0;
  for (const std::string& control : controls.disabled) bits |= controls.def->bit(control);
  return bits;
}

void buffer_presses(World& world) {
  if (Controls* controls = controls_of(world))
    controls->presses.update(*controls->def, world.commands().pressed, closed_controls(world), tick_s);
}

input::ControlBits known_bits(const World& world, std::string_view name) {
  if (const input::ControlBits bits = world.game().controls.bits(name); bits != 0) return bits;
  const Error error = unknown_control(world.game().controls, name);
  throw CallError{error.cause, error.fix};
}

template <bool Enabled>
Value call_set_enabled(World& world, Arguments& arguments) {
  std::vector names{arguments.next<std::string>("control")};
  while (auto more = arguments.next<std::optional<std::string>>("control")) names.push_back(std::move(*more));
  for (const std::string& name : names) known_bits(world, name);
  for (const std::string& name : names) set_control_enabled(world, name, Enabled);
  return {};
}

Value call_control_works(World& world, Arguments& arguments) {
  const input::ControlBits asked = known_bits(world, arguments.next<std::string>("control"));
  return std::ranges::none_of(world.game().controls.bindings, [&, closed = closed_controls(world)](const auto& entry) {
    return (asked & closed & world.game().controls.bit(entry.first)) != 0;
  });
}

Value call_begin_scene(World& world, Arguments& /*arguments*/) {
  if (const Controls* controls = controls_of(world); controls != nullptr && controls->scene_depth == max_scene_depth)
    throw CallError{fmt::format("{} scenes are open already", max_scene_depth), "call end_scene() for each one"};
  begin_scene(world);
  return {};
}

Value call_end_scene(World& world, Arguments& /*arguments*/) {
  if (!in_scene(world)) throw CallError{"there is no scene to leave", "test in_scene() first"};
  end_scene(world);
  return {};
}

Value call_take_press(World& world, Arguments& arguments) {
  const auto control = arguments.next<std::string>("control");
  control_bit(world, control);
  return take_press(world, control);
}

Value call_rumble(World& world, Arguments& arguments) {
  rumble(world, arguments.next_or("options", input::RumbleSettings{}));
  return {};
}

}  // namespace

input::ControlBits link_control(const std::string& control, std::string_view key, Linker& linker) {
  const input::ControlsDef& controls = linker.game().controls;
  // There are no bindings at all only if game.toml could not be read, which is reported already.
  if (control.empty() || controls.bindings.empty()) return 0;
  if (!controls.bindings.contains(control)) {
    linker.error(key, fmt::format("no control named '{}'", control),
                 suggest_name(control, keys_of(controls.bindings), "add it to game.toml"));
  }
  return controls.bit(control);
}

void set_control_enabled(World& world, std::string_view name, bool enabled) {
  Controls* controls = controls_of(world);
  if (controls == nullptr) return;
  const input::ControlsDef& def = *controls->def;
  const input::ControlBits before = disabled_bits(*controls);
  const input::ControlBits after = enabled ? before & ~def.bits(name) : before | def.bits(name);
  controls->disabled.clear();
  for (const auto& [control, buttons] : def.bindings) {
    if ((after & def.bit(control)) != 0) controls->disabled.push_back(control);
  }
}

void begin_scene(World& world) {
  if (Controls* controls = controls_of(world))
    controls->scene_depth = std::min(controls->scene_depth + 1, max_scene_depth);
}

void end_scene(World& world) {
  if (in_scene(world)) --controls_of(world)->scene_depth;
}

bool in_scene(const World& world) {
  const Controls* controls = controls_of(world);
  return controls != nullptr && controls->scene_depth > 0;
}

input::ControlBits closed_controls(const World& world) {
  const Controls* controls = controls_of(world);
  if (controls == nullptr) return 0;
  return disabled_bits(*controls) | (in_scene(world) ? controls->def->closed_in_scene() : 0);
}

bool has_press(const World& world, std::string_view control) {
  const Controls* controls = controls_of(world);
  return controls != nullptr && controls->presses.has(control);
}

bool take_press(World& world, std::string_view control) {
  Controls* controls = controls_of(world);
  return controls != nullptr && controls->presses.take(control);
}

void rumble(World& world, const input::RumbleSettings& settings) { world.emit({"rumble", to_value(settings)}); }

void register_controls(Registry& registry) {
  using enum Call::Effect;
  registry.add_game_component<Controls>();
  registry.add_system(Phase::Input, "controls", buffer_presses);
  registry.add_call({"disable_controls", Changes, call_set_enabled<false>});
  registry.add_call({"enable_controls", Changes, call_set_enabled<true>});
  registry.add_call({"control_works", Looks, call_control_works});
  registry.add_call({"begin_scene", Changes, call_begin_scene});
  registry.add_call({"end_scene", Changes, call_end_scene});
  registry.add_call({"in_scene", Looks, [](World& world, Arguments& /*arguments*/) { return Value{in_scene(world)}; }});
  registry.add_call({"take_press", Changes, call_take_press});
  registry.add_call({"rumble", Changes, call_rumble});
}

}  // namespace gambol::world
