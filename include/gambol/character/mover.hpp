#pragma once

#include <array>
#include <optional>

#include "gambol/physics/capsule.hpp"
#include "gambol/world/component.hpp"

namespace gambol::character {

enum class Stance : std::uint8_t { Stand, Crouch, Crawl };
inline std::span<const std::string_view> enum_names(Stance /*unused*/) {
  static constexpr auto names = std::to_array<std::string_view>({"stand", "crouch", "crawl"});
  return names;
}

struct MoverDef {
  physics::CapsuleSettings capsule;
  float walk_speed_mps = 1.6f;
  float sprint_speed_mps = 5.5f;
  float crouch_speed_mps = 1.0f;  ///< These two are never above a walk.
  float crawl_speed_mps = 0.6f;
  float crouch_height_m = 0.0f;  ///< Zero makes these two suit its height.
  float crawl_height_m = 0.0f;
  float acceleration_mps2 = 22.0f;  ///< For stopping too.
  float air_acceleration_mps2 = 9.0f;
  float turn_deg_per_s = 720.0f;
  float jump_height_m = 1.1f;
  float gravity_mps2 = 24.0f;  ///< Above Earth's on purpose: 9.8 makes jumps feel floaty.
  float max_fall_speed_mps = 50.0f;
  float coyote_time_s = 0.12f;  ///< It can still jump for this long after leaving a ledge.
  float jump_buffer_s = 0.15f;  ///< A jump asked for this long before landing still happens.
  float jump_windup_s = 0.05f;  ///< From asking for a jump to leaving the ground, while it bends its knees.
  float push_force_n = 450.0f;  ///< On free bodies that it walks into.

  /// Rays and other characters meet the whole height; free bodies only what is above a step.
  struct Form {
    physics::CapsuleSettings capsule;
    std::optional<physics::Shape> whole_shape, upper_shape;
  };
  std::array<Form, 3> forms;  ///< By Stance. Set by link().

  void visit_fields(FieldVisitor& visit);
  void link(world::Linker& linker);
};

/// Walks, sprints and jumps. The player's is steered by the controls; any other by setting its first fields.
struct Mover : world::Component<MoverDef> {
  static constexpr std::string_view name = "mover";

  Vec3 direction{0.0f};  ///< Level, in world space. Its length, up to 1, is the share of full speed.
  bool sprint = false;
  bool jump = false;         ///< Asks for one jump, and is cleared when heard.
  float speed_scale = 1.0f;  ///< Multiplies each of its speeds.
  bool solid = true;         ///< While it is not, nothing meets it, though it still meets the level.

  Vec3 facing{0.0f};  ///< Asks it to turn this way for one tick, and not the way that it goes.
  Stance wanted_stance = Stance::Stand;
  bool hanging = false;  ///< An action is moving it, as on a ladder.
  Transform root_step;   ///< Root motion for one tick, which takes this share of the steering's place.
  float root_weight = 0.0f;

  Stance stance = Stance::Stand;  ///< Lower than it wants while there is no room to rise.
  Vec3 velocity_mps{0.0f};        ///< Relative to what it stands on, or last stood on.
  bool grounded = false;
  Entity ground;
  Transform ground_was;    ///< Where that was on the last tick, to ride on it.
  Vec3 carried_mps{0.0f};  ///< The speed that the ground gives it, which it keeps in the air.
  Vec3 ground_normal = y_axis;
  std::int64_t coyote_ticks = 0;
  std::int64_t buffered_jump_ticks = 0;
  std::int64_t windup_ticks = 0;

  // Internal.
  std::array<physics::BodyId, 2> bodies;
  Stance bodies_stance = Stance::Stand;
  bool bodies_solid = true;

  // Internal: passed from the threaded half of a tick to the serial half.
  physics::CapsuleMove last_move;
  Quat next_rotation = no_rotation;
  bool jumped = false;
  float fall_mps = 0.0f;

  const MoverDef::Form& form() const { return def->forms[static_cast<std::size_t>(stance)]; }
  float height_m() const { return form().capsule.height_m; }

  void visit_fields(FieldVisitor& visit);
  void on_spawn(world::World& world);
  void on_attach(world::World& world);
  void on_detach(world::World& world);
  void on_teleport(world::World& world);
  void on_change(world::World& world);
};

}  // namespace gambol::character
