#pragma once

#include <string>
#include <vector>

#include "gambol/character/hand.hpp"
#include "gambol/world/game_def.hpp"

namespace gambol::guns {

struct ShooterDef {
  std::vector<std::string> weapons;  ///< Prefabs that it starts with. It draws the first.
  std::string flashlight;
  float raise_s = 0.15f;        ///< From a lowered gun to one that can fire.
  float aim_move_share = 0.6f;  ///< Of its walking speed, while its gun is up or its beam is focused.

  std::size_t layer = 0;  ///< Internal, and set by link(): its graph's layer `aiming`.

  void visit_fields(FieldVisitor& visit);
  void link(world::Linker& linker);
};

/// Internal: how a shooter's hands are held. Places are from between its shoulders, and shares are from 0 to 1.
struct Carriage {
  character::Hand right, left;
  Transform right_place, left_place;  ///< Eased. Aiming and supporting a gun are laid over these, and have no lag.
  float raised = 0.0f;
  float supporting = 0.0f;
  float clipped = 0.0f;  ///< The flashlight is on the shoulder, and not in the hand.
  float crowded_m = 0.0f;

  void visit_fields(FieldVisitor& visit);
};

/// Carries weapons and a flashlight, which are entities of their own, and points them where it aims.
struct Shooter : world::Component<ShooterDef> {
  static constexpr std::string_view name = "shooter";

  bool equipped = false;  ///< It has been given what it starts with.
  std::vector<Entity> weapons;
  Entity weapon;  ///< The one in its hand, if any.
  Entity flashlight;

  // Its actions set these.
  bool aiming = false;
  bool focusing = false;
  bool firing = false;
  bool reloading = false;
  bool switching = false;
  float load_share = 0.0f;  ///< How far the next round has come.
  Entity reaching_for;      ///< The weapon to whose holster its hand is going.
  Entity shining_at;        ///< It aims at this, whatever its camera or its target.

  Vec3 aim_point{0.0f};
  Entity aimed_at;
  Vec3 steady_point{0.0f};       ///< Where gun and beam point: on the same line, but with no jump in its distance.
  float nearness_per_m = 0.0f;   ///< One over that distance.
  std::int64_t alert_ticks = 0;  ///< The gun stays up for these, after a shot.
  float kick_rad = 0.0f;         ///< Of recent shots. It dies away, and `recoil_rad` follows it.
  float recoil_rad = 0.0f;
  Carriage carriage;

  // For the HUD. They follow from the rest.
  int rounds = 0;
  int magazine = 0;
  std::optional<int> reserve;
  std::string icon;
  float spread_pt = 0.0f;

  void visit_fields(FieldVisitor& visit);
  void on_destroy(world::World& world) const;
};

/// What an entity would shoot at now.
struct Aim {
  Vec3 origin{0.0f};  ///< Of the line of sight.
  Vec3 direction = z_axis;
  Vec3 point{0.0f};  ///< What that meets first, or else far along it.
  Entity entity;
};

/// The player aims through the centre of the screen, if they can turn the camera. Anyone else aims at their fighter's
/// target, or else straight ahead. One who shines a light at something aims at that.
Aim aim_of(const world::World& world, Entity entity);

/// Gives a shooter a weapon or a flashlight that is in the room, and sends `weapon_taken`. Returns what it then has: a
/// second weapon of one prefab only gives up its rounds. The error has no location.
Result<Entity> take_gear(world::World& world, Entity entity, Entity gear);

}  // namespace gambol::guns
