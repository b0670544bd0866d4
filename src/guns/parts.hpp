#pragma once

#include "gambol/guns/flashlight.hpp"
#include "gambol/guns/shooter.hpp"
#include "gambol/guns/weapon.hpp"
#include "gambol/world/world.hpp"

/// What the parts of this mechanic ask of each other.
namespace gambol::guns {

using world::tick_s;
using world::World;

inline constexpr std::string_view battery_pool = "battery";
inline constexpr Range tick_range{0.0, 1e15};

/// Null if its hand is empty.
const Weapon* drawn_weapon(const World& world, const Shooter& shooter);
/// Puts one of its weapons in its hand, or with null none.
void draw_weapon(World& world, Shooter& shooter, Entity weapon);
/// Whole rounds. Nothing if they have no end.
std::optional<int> reserve_for(const World& world, Entity holder, const WeaponDef& weapon);

/// The furthest that a pellet would stray now.
float spread_rad(const Shooter& shooter, const WeaponDef& weapon);
/// Spends a round of the weapon in its hand, which must have one.
void fire_shot(World& world, Entity entity);

/// Where a shot or a beam is aimed.
Vec3 middle_of(const World& world, Entity entity);
/// Between its shoulders, and facing as it does.
Transform chest_of(const World& world, Entity entity);
/// The turn with no roll that takes +Z to a direction.
Quat turn_to(const Vec3& direction);

/// Whether it has a shield that the light has yet to burn away.
bool is_shielded(const World& world, Entity entity);

// In the order in which their components are added, and their systems run.
void register_weapons(world::Registry& registry);
void register_hit_zones(world::Registry& registry);
void register_shooters(world::Registry& registry);
void register_gun_actions(world::Registry& registry);
void register_aiming(world::Registry& registry);
void register_carriage(world::Registry& registry);
void register_flashlights(world::Registry& registry);
void register_light_sensitivity(world::Registry& registry);

}  // namespace gambol::guns
