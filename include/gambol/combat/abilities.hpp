#pragma once

#include "gambol/combat/hits.hpp"

/// Attacks and spells, which are started as any action is; see docs/combat.md.
namespace gambol::combat {

/// A straight run that cannot be steered: a charge, or a dodge.
struct Dash {
  enum class Towards : std::uint8_t { Target, Steering };

  float speed_mps = 10.0f;
  float distance_m = 4.0f;
  Towards towards = Towards::Target;  ///< With no target or no steering, it goes the way that it faces,
  bool backs_off = false;             ///< or with this straight back, and without turning.

  void visit_fields(FieldVisitor& visit);
};
std::span<const std::string_view> enum_names(Dash::Towards /*unused*/);

/// The keys of an action of the kind `ability`. It pays as it begins, winds up, strikes, and recovers.
struct AbilityDef {
  NameMap<float> cost;      ///< By pool.
  float cooldown_s = 0.0f;  ///< From when it begins.
  bool needs_target = false;
  Affects affects = Affects::Enemies;  ///< Whom it can have as its target.
  std::optional<float> range_m;
  float min_range_m = 0.0f;
  std::optional<float> reach_m;  ///< Of its hit, at the moment of striking.

  float windup_s = 0.3f;
  std::string strike_on;  ///< A clip's event, in place of the wind-up.
  float duration_s = 0.6f;
  float move_share = 0.0f;               ///< Of its user's speed, meanwhile.
  std::optional<std::string> animation;  ///< A message for the graph. With none, the ability's name.
  bool interrupts = false;               ///< It may cut another ability short.

  std::optional<Hit> on_self;  ///< As it begins. The rest happen as it strikes.
  std::optional<Hit> hit;
  std::optional<Area> area;
  std::optional<Dash> dash;  ///< Its hit then waits for a collision, and its area for the end.
  std::string projectile;
  std::string from;  ///< The socket that a projectile leaves, in place of `from_m`.
  Vec3 from_m{0.0f, 1.2f, 0.5f};

  void visit_fields(FieldVisitor& visit);
  void link(world::Linker& linker) const;
};

/// Null unless the prefab has an ability of that name. While loading, ask from Linker::check_when_loaded().
const AbilityDef* ability_of(const world::Prefab& prefab, std::string_view name);

bool is_using_ability(const world::World& world, Entity entity);

/// Whether scenery stands between two live entities at both waist and head height, so that no blow could land.
bool is_walled_off(const world::World& world, Entity entity, Entity other);

}  // namespace gambol::combat
