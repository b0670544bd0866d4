#pragma once

#include "gambol/anim/body/locomotion.hpp"

namespace gambol::anim {

/// Where a hand or a foot should be, in character space.
struct LimbGoal {
  float weight = 0.0f;  ///< At zero the limb is left as it was.
  Vec3 position{0.0f};  ///< Of the wrist or ankle.
  /// With none, a hand's fingers point along +Z with the palm down, and a foot is flat and points along +Z.
  Quat rotation = no_rotation;
  float rotation_weight = 0.0f;
  Vec3 pole = -z_axis;    ///< The way that the elbow or knee points.
  float grip = 0.0f;      ///< From an open hand to a fist.
  float pointing = 0.0f;  ///< Keeps the index finger straight.

  void visit_fields(FieldVisitor& visit);
};

LimbGoal mix(const LimbGoal& first, const LimbGoal& second, float share);

/// Follows a goal exactly, however that moves, and eases over when it is given a different one.
struct Limb {
  LimbGoal goal;

  /// Call before setting a goal that is not a continuation of the last.
  void ease_over(float seconds);
  void advance(float dt_s);
  LimbGoal now() const;
  /// If not, now() has no weight.
  bool has_weight() const { return goal.weight > 0.0f || (!settled() && from_.weight > 0.0f); }
  bool settled() const { return progress_ == 1.0f; }

  void visit_fields(FieldVisitor& visit);

 private:
  LimbGoal from_;
  float progress_ = 1.0f;
  float duration_s_ = 0.0f;
};

/// The turn that points a hand's fingers one way, with its palm as nearly as can be another.
Quat hand_rotation(const Vec3& fingers, const Vec3& palm);

}  // namespace gambol::anim
