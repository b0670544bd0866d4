#pragma once

#include <optional>
#include <string>

#include "gambol/combat/hits.hpp"

/// Guns, which are entities of their own; see docs/guns.md.
namespace gambol::guns {

/// Where a gun's grip is, from between the shoulders of someone whose arms are 0.55 m long, and how it is turned.
struct GunPose {
  Vec3 offset_m{0.0f};
  Vec3 rotation_deg{0.0f};  ///< Muzzle down, muzzle to the left, and top to the right.

  void visit_fields(FieldVisitor& visit);
};

/// Its model has the middle of its grip at the origin, and its barrel along +Z.
struct WeaponDef {
  combat::Hit hit{.damage = 25.0f};  ///< Its damage is for each pellet, and the rest once for each who is hit.
  int pellets = 1;
  float shots_per_s = 2.5f;
  float spread_deg = 0.5f;  ///< The furthest that a pellet strays while aiming, and while not.
  float hip_spread_deg = 3.0f;
  float range_m = 100.0f;
  Vec2 falloff_m{20.0f, 60.0f};  ///< Damage is whole up to the first, and `falloff_to` of that from the second.
  float falloff_to = 0.5f;
  float recoil_deg = 2.0f;
  float noise_m = 30.0f;

  std::string ammo;  ///< The pool of its holder that is the reserve. With none, that has no end.
  int magazine = 6;
  std::optional<int> rounds;  ///< What it comes with.
  int load_rounds = 1;        ///< How many go in at a time,
  float load_s = 0.45f;       ///< and how long that takes.
  std::string icon = "bullet";

  Vec3 muzzle_m{0.0f, 0.06f, 0.2f};
  Vec3 support_m{0.035f, -0.02f, 0.0f};  ///< Where the left hand goes.
  bool two_handed = false;               ///< The left hand stays there while it is lowered, and the trunk turns.
  std::string holster = "hip";           ///< A socket.
  GunPose holstered;                     ///< Relative to that, and not scaled.
  GunPose lowered{{-0.23f, -0.47f, 0.2f}, {48.0f, 8.0f, 0.0f}};
  GunPose running{{-0.24f, -0.2f, 0.27f}, {-48.0f, 12.0f, 0.0f}};
  GunPose aimed{{-0.08f, 0.11f, 0.56f}};
  GunPose loading{{-0.07f, -0.17f, 0.33f}, {-22.0f, 38.0f, 35.0f}};

  /// The share of its damage that is left at a distance.
  float falloff_at(float distance_m) const;

  void visit_fields(FieldVisitor& visit);
  void link(world::Linker& linker) const;
};

struct Weapon : world::Component<WeaponDef> {
  static constexpr std::string_view name = "weapon";

  int rounds = 0;
  std::int64_t ready_tick = 0;  ///< The first on which it can fire again.

  void visit_fields(FieldVisitor& visit);
  void on_spawn(world::World& /*world*/) { rounds = def->rounds.value_or(def->magazine); }
};

/// What a line meets first.
struct Struck {
  Entity entity;
  Vec3 position{0.0f};
  Vec3 normal{0.0f};
  float distance_m = 0.0f;
  std::string_view zone;  ///< One of its `hit_zones`, or empty.
  float multiply = 1.0f;
};

/// Shots stop at whatever blocks sight, and at hit zones even where those stick out of their owner's body.
std::optional<Struck> cast_shot(const world::World& world, const Vec3& from, const Vec3& to, Entity shooter);

}  // namespace gambol::guns
