#pragma once

#include "gambol/anim/body/locomotion.hpp"
#include "gambol/anim/pose_editor.hpp"
#include "gambol/anim/rig.hpp"

/// The hips, spine and head of the procedural body, in character space; see locomotion.hpp.
namespace gambol::anim {

struct HipSettings {
  float bounce = 1.0f;  ///< Each of these multiplies the usual amount.
  float sway = 1.0f;
  float lean = 1.0f;

  void visit_fields(FieldVisitor& visit) {
    visit("bounce", bounce, {0.0, 3.0});
    visit("sway", sway, {0.0, 3.0});
    visit("lean", lean, {0.0, 3.0});
  }
};

/// How an action would have the trunk held. Forward and to the left are positive.
struct Posture {
  Vec3 offset_m{0.0f};    ///< Of the hips.
  float tilt_rad = 0.0f;  ///< Of the whole trunk, at the hips.
  float bend_rad = 0.0f;  ///< These two are spread along the spine.
  float twist_rad = 0.0f;

  /// From 0, upright, to 1, a deep squat.
  static Posture crouch(const Rig& rig, float depth);
  Posture& operator+=(const Posture& other);
  bool operator==(const Posture&) const = default;
  void visit_fields(FieldVisitor& visit);
};

struct Hips {
  Posture posture;      ///< Eased.
  Vec3 lean_rad{0.0f};  ///< Towards this side, in character space.
  float drop_m = 0.0f;  ///< So that the feet can reach the ground.
  Vec3 last_velocity_mps{0.0f};
  float last_height_m = 0.0f;
  float climb_mps = 0.0f;  ///< Up a slope or stairs, eased over a step or two.
  float breath = 0.0f;     ///< Goes round from 0 to 1.

  void visit_fields(FieldVisitor& visit);
};

void advance_hips(const HipSettings& settings, const Locomotion& motion, const Posture& wanted, float dt_s, Hips& hips);

/// The bob, sway and twist of a gait, and breathing. It is for a pose with no clip, since a clip has its own.
void pose_gait(const Rig& rig, const HipSettings& settings, const Rhythm& rhythm, const Hips& hips, PoseEditor& pose);

/// The posture and the lean. The head stays nearly level.
void pose_trunk(const Rig& rig, const Hips& hips, PoseEditor& pose);

/// After pose_trunk(), so that a stoop does not carry the arms up behind the back.
void let_arms_hang(const Rig& rig, const Hips& hips, PoseEditor& pose);

/// Sinks at once to `needed_m`, sinks steadily for what is `coming`, and rises gently. Then move the hips down by
/// Hips::drop_m.
void advance_drop(const Rig& rig, const Locomotion& motion, float needed_m, const Descent& coming, float dt_s,
                  Hips& hips);

/// Turns chest, neck and head towards a point in character space.
void pose_gaze(const Rig& rig, const Vec3& target, float weight, PoseEditor& pose);

}  // namespace gambol::anim
