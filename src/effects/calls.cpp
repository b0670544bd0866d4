#include "gambol/core/text.hpp"
#include "gambol/world/world.hpp"
#include "parts.hpp"

namespace gambol::effects {
namespace {

using world::Arguments;
using world::World;

Effects& required_effects(World& world) {
  Effects* effects = effects_of(world);
  if (effects == nullptr) throw world::CallError{"this game has no effects", "remove `effects = false` from game.toml"};
  return *effects;
}

Value call_play_effect(World& world, Arguments& arguments) {
  const auto place = Arguments{arguments}.next_or("place", Value{});
  const bool carried = place.as<Entity>() != nullptr || place.as<std::string>() != nullptr;
  const Entity carrier = carried ? arguments.entity("place") : Entity{};
  const Vec3 position = carried ? Vec3{0.0f} : arguments.place("place");
  const auto name = arguments.next<std::string>("effect");
  const auto how = arguments.next_or("options", Playing{});
  Effects& effects = required_effects(world);
  if (effects.find(name) == nullptr) {
    const Error error = unknown_effect(name, keys_of(effects.def->library));
    throw world::CallError{error.cause, error.fix};
  }
  return effects.play(world, name, position, carrier, how);
}

Value call_stop_effect(World& world, Arguments& arguments) {
  return required_effects(world).stop(world, arguments.next<std::int64_t>("id"));
}

Value call_fade_fog(World& world, Arguments& arguments) {
  const auto duration_s = arguments.next<float>("duration_s", fade_seconds);
  const world::FogDef fog = arguments.next_or("fog", world.room().fog);
  required_effects(world).fade_fog(world, fog, duration_s);
  return {};
}

Value call_flash_screen(World& world, Arguments& arguments) {
  required_effects(world).start_flash(world, arguments.next_or("flash", FlashDef{}));
  return {};
}

Value call_fade_screen(World& world, Arguments& arguments) {
  TintFade& curtain = required_effects(world).curtain;
  const auto duration_s = arguments.next<float>("duration_s", fade_seconds);
  const auto amount = arguments.next<float>("amount", zero_to_one);
  const bool clear = curtain.at(world.tick()).amount == 0.0f;
  const Color color = arguments.next_or("color", clear ? Tint{}.color : curtain.to.color);
  if (clear) curtain = {.to = {color, 0.0f}};  // Or a fade to white would pass through the last one's black.
  curtain.turn_to({color, amount}, world.tick(), duration_s);
  return {};
}

}  // namespace

void register_calls(world::Registry& registry) {
  constexpr auto changes = world::Call::Effect::Changes;
  registry.add_call({"play_effect", changes, call_play_effect});
  registry.add_call({"stop_effect", changes, call_stop_effect});
  registry.add_call({"fade_fog", changes, call_fade_fog});
  registry.add_call({"flash_screen", changes, call_flash_screen});
  registry.add_call({"fade_screen", changes, call_fade_screen});
}

}  // namespace gambol::effects
