#include <algorithm>
#include <cmath>

#include "gambol/ai/senses.hpp"
#include "gambol/character/camera.hpp"
#include "gambol/combat/stats.hpp"
#include "gambol/world/body.hpp"
#include "gambol/world/controls.hpp"
#include "parts.hpp"

namespace gambol::guns {
namespace {

constexpr float alert_s = 0.7f;
/// With less than this between the muzzle and the mark, a shot would leave sideways.
constexpr float least_flight_m = 0.2f;

/// All that the pellets of one shot do to one entity.
struct Wound {
  Entity entity;
  float pellets = 0.0f;
  float after_falloff = 0.0f;  ///< These two count in pellets at full strength.
  float after_zones = 0.0f;
  std::string_view zone;

  std::vector<stats::Damage::Factor> factors() const {
    std::vector<stats::Damage::Factor> all;
    if (pellets > 1.0f) all.push_back({pellets, "pellets"});
    if (after_falloff != pellets) all.push_back({after_falloff / pellets, "falloff"});
    if (after_zones != after_falloff) all.push_back({after_zones / after_falloff, std::string{zone}});
    return all;
  }
};

/// A barrel that pokes through a wall, or past its mark, does not shoot from there.
Vec3 start_of_shot(const World& world, Entity entity, const Vec3& muzzle, const Aim& aim) {
  const Vec3 chest = chest_of(world, entity).position;
  const bool clear =
      glm::dot(aim.point - muzzle, aim.direction) > least_flight_m && !cast_shot(world, chest, muzzle, entity);
  return clear ? muzzle : chest;
}

/// Evenly over the cone's mouth.
Vec3 strayed(Random& random, const Vec3& direction, float most_rad) {
  if (most_rad == 0.0f) return direction;
  const float off_rad = most_rad * std::sqrt(random.between(0.0f, 1.0f));
  const float round_rad = random.between(-pi, pi);
  return turn_to(direction) * axis_rotation(z_axis, round_rad) * axis_rotation(x_axis, off_rad) * z_axis;
}

const char* surface_of(const World& world, Entity entity) {
  if (is_shielded(world, entity)) return "shield";
  return world.get<combat::Stats>(entity) != nullptr && world.get<world::Body>(entity) == nullptr ? "flesh" : "scenery";
}

void note_wound(std::vector<Wound>& wounds, const Struck& struck, const WeaponDef& def) {
  auto wound = std::ranges::find(wounds, struck.entity, &Wound::entity);
  if (wound == wounds.end()) wound = wounds.insert(wounds.end(), {struck.entity});
  const float share = def.falloff_at(struck.distance_m);
  wound->pellets += 1.0f;
  wound->after_falloff += share;
  wound->after_zones += share * struck.multiply;
  if (!struck.zone.empty()) wound->zone = struck.zone;
}

/// What has stats is pushed by the hit itself.
void knock_loose_body(World& world, const Struck& struck, const Vec3& push_mps) {
  const auto* body = world.get<world::Body>(struck.entity);
  if (body == nullptr || body->ids.empty() || world.get<combat::Stats>(struck.entity) != nullptr) return;
  world.physics().apply_impulse(body->ids[0], push_mps * body->def->mass_kg, struck.position);
}

void feel_shot(World& world, Shooter& shooter, const WeaponDef& def) {
  shooter.kick_rad = std::min(shooter.kick_rad + to_radians(def.recoil_deg), 1.0f);
  shooter.alert_ticks = world::to_ticks(alert_s);
  if (shooter.entity != world.player() || def.recoil_deg == 0.0f) return;
  character::shake_camera(world, {.strength_deg = 0.15f * def.recoil_deg, .duration_s = 0.2f});
  world::rumble(world, {.strength = std::min(0.3f + 0.1f * def.recoil_deg, 1.0f), .duration_s = 0.12f});
}

}  // namespace

float spread_rad(const Shooter& shooter, const WeaponDef& weapon) {
  return to_radians(shooter.aiming ? weapon.spread_deg : weapon.hip_spread_deg);
}

void fire_shot(World& world, Entity entity) {
  Shooter& shooter = *world.get<Shooter>(entity);
  Weapon& weapon = *world.get<Weapon>(shooter.weapon);
  const WeaponDef& def = *weapon.def;
  const std::string& prefab = world.info(weapon.entity).prefab->name;
  --weapon.rounds;
  weapon.ready_tick = world.tick() + world::to_ticks(1.0f / def.shots_per_s);

  const Aim aim = aim_of(world, entity);
  const Vec3 muzzle = world.transform(weapon.entity).to_world(def.muzzle_m);
  const Vec3 from = start_of_shot(world, entity, muzzle, aim);
  const Vec3 ahead = direction_or(aim.point - from, aim.direction);
  world.emit({"fired", Value::table({{"entity", entity},
                                     {"weapon", weapon.entity},
                                     {"prefab", prefab},
                                     {"position", muzzle},
                                     {"normal", ahead}})});

  std::vector<Wound> wounds;
  for (int pellet = 0; pellet < def.pellets; ++pellet) {
    const Vec3 direction = strayed(world.random(), ahead, spread_rad(shooter, def));
    const auto struck = cast_shot(world, from, from + direction * def.range_m, entity);
    if (!struck) continue;
    world.emit({"shot_hit", Value::table({{"entity", entity},
                                          {"target", struck->entity},
                                          {"prefab", prefab},
                                          {"position", struck->position},
                                          {"normal", struck->normal},
                                          {"zone", std::string{struck->zone}},
                                          {"surface", surface_of(world, struck->entity)}})});
    note_wound(wounds, *struck, def);
    knock_loose_body(world, *struck, direction * (def.hit.push_mps / static_cast<float>(def.pellets)));
  }

  const combat::Origin origin = combat::origin_of(world, entity, prefab);
  for (const Wound& wound : wounds) {
    if (combat::is_affected(world, origin, combat::Affects::Enemies, wound.entity))
      combat::apply_hit(world, origin, def.hit, wound.entity, from, wound.factors());
  }
  ai::make_noise(world, entity, world.transform(entity).position, def.noise_m);
  feel_shot(world, shooter, def);
}

}  // namespace gambol::guns
