#pragma once

#include <array>
#include <optional>

#include "gambol/physics/capsule.hpp"
#include "gambol/world/component.hpp"

namespace gambol::character {

struct MoverDef {
  physics::CapsuleSettings capsule;
  float walk_speed_mps = 2.0f;
  float sprint_speed_mps = 5.5f;
  float acceleration_mps2 = 22.0f;  ///< For stopping too.
  float air_acceleration_mps2 = 9.0f;
  float turn_deg_per_s = 720.0f;
  float jump_height_m = 1.1f;
  float gravity_mps2 = 24.0f;  ///< Above Earth's on purpose: 9.8 makes jumps feel floaty.
  float max_fall_speed_mps = 50.0f;
  float coyote_time_s = 0.12f;  ///< It can still jump for this long after leaving a ledge.
  float jump_buffer_s = 0.15f;  ///< A jump asked for this long before landing still happens.
  float push_force_n = 450.0f;  ///< On free bodies that it walks into.

  // Set by link(). Rays and other characters meet the whole height; free bodies only what is above a step.
  std::optional<physics::Shape> whole_shape;
  std::optional<physics::Shape> upper_shape;

  void visit_fields(FieldVisitor& visit);
  void link(world::Linker& linker);
};

/// Walks, sprints and jumps. The player's is steered by the controls; any other by setting its first three fields.
struct Mover : world::Component<MoverDef> {
  static constexpr std::string_view name = "mover";

  Vec3 direction{0.0f};  ///< Level, in world space. Its length, up to 1, is the share of full speed.
  bool sprint = false;
  bool jump = false;  ///< Asks for one jump, and is cleared when heard.

  Vec3 velocity_mps{0.0f};  ///< Relative to what it stands on, or last stood on.
  bool grounded = false;
  Entity ground;
  Transform ground_was;    ///< Where that was on the last tick, to ride on it.
  Vec3 carried_mps{0.0f};  ///< The speed that the ground gives it, which it keeps in the air.
  Vec3 ground_normal = y_axis;
  std::int64_t coyote_ticks = 0;
  std::int64_t buffered_jump_ticks = 0;

  std::array<physics::BodyId, 2> bodies;

  // Passed from the threaded half of a tick to the serial half.
  physics::CapsuleMove last_move;
  Quat next_rotation = no_rotation;
  bool jumped = false;

  void visit_fields(FieldVisitor& visit);
  void on_spawn(world::World& world);
  void on_attach(world::World& world);
  void on_detach(world::World& world);
  void on_teleport(world::World& world);
  void on_change(world::World& world);
};

}  // namespace gambol::character
