#pragma once

#include "gambol/effects/effects.hpp"

namespace gambol::effects {

inline constexpr Range any_tick{-1e15, 1e15};
inline constexpr Range effect_scale{1e-3, 1e3};
inline constexpr Range fade_seconds{0.0, 1e6};

/// The shortest turn that takes +Y to a direction of any length.
inline Quat turn_up_to(const Vec3& direction) {
  const Vec3 goal = direction_or(glm::clamp(direction, -1e9f, 1e9f), y_axis);
  return goal.y < -0.9999f ? axis_rotation(x_axis, pi) : glm::normalize(Quat{1.0f + goal.y, glm::cross(y_axis, goal)});
}

/// Null, with an error at `where`, unless the game or the stock has a PNG or JPEG at that path.
ImageFile load_image(world::Linker& linker, const std::string& path, const Location& where);

/// Every file in effects/, by its name.
NameMap<EffectDef> load_library(world::Linker& linker);
/// Reports a name that no file in effects/ has.
bool check_effect_name(world::Linker& linker, const std::string& name, const Location& where);
/// The error has no location.
Error unknown_effect(std::string_view name, std::span<const std::string> known);

/// `false` drops an entry that was inherited.
inline bool is_dropped(const Value& entry) { return entry == Value{false}; }

std::vector<Reaction> read_reactions(const EffectsDef& def, world::Linker& linker);
void react(world::World& world, const world::Event& event);

void update_emitters(world::World& world);
void register_effect_keys(world::Registry& registry);
void register_calls(world::Registry& registry);

}  // namespace gambol::effects
