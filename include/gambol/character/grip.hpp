#pragma once

#include <optional>
#include <string>

#include "gambol/anim/humanoid.hpp"
#include "gambol/world/component.hpp"

namespace gambol::character {

/// How a hand takes hold of a prop. With no angles it comes as for a handshake: fingers level, and thumb up.
struct GripDef {
  Vec3 offset_m{0.0f};  ///< The middle of what the fingers close round, relative to the entity.
  float radius_m = 0.015f;
  std::optional<float> yaw_deg;  ///< The way that the fingers point. With none, it is taken from any side.
  float pitch_deg = 0.0f;        ///< Turns the fingers down.
  float roll_deg = 0.0f;         ///< Turns the palm down.
  float curl = 0.6f;             ///< Of the fingers, from 0, open, to 1, a fist.
  bool upright = false;          ///< It is carried before the body, and never tipped.
  float rim_m = 0.05f;           ///< How far above the grip it is drunk from.
  float twist_deg = 0.0f;        ///< It is turned about the entity's Z before it does anything, as a knob is.
  std::string node;              ///< What is seen to twist.

  std::optional<int> joint;  ///< Set by link(), if it has a node.

  /// Where a hand's socket is when its fingers point along a yaw, and close round `center`.
  Transform hand_at(anim::Side side, const Vec3& center, float fingers_yaw_rad) const;

  void visit_fields(FieldVisitor& visit);
  void link(world::Linker& linker);
};

struct Grip : world::Component<GripDef> {
  static constexpr std::string_view name = "grip";

  Transform held;  ///< The socket of the hand that last carried it, relative to the entity.
  float twist_rad = 0.0f;

  /// Where that socket must be for the prop to be upright, with its grip at a point.
  Transform hand_to_bring(const Vec3& point, float fingers_yaw_rad) const;
  void set_twist(world::World& world, float angle_rad);

  void visit_fields(FieldVisitor& visit);
  void on_attach(world::World& world) { set_twist(world, twist_rad); }
};

}  // namespace gambol::character
