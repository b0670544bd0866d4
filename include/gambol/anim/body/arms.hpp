#pragma once

#include "gambol/anim/body/limb.hpp"
#include "gambol/anim/pose_editor.hpp"
#include "gambol/anim/rig.hpp"

/// The arms of the procedural body, in character space; see locomotion.hpp.
namespace gambol::anim {

struct Arms {
  float swing = 0.0f;         ///< From -1 to 1. Positive has the left arm ahead.
  float spread = 0.0f;        ///< From 0 to 1: out to the sides, for balance.
  std::array<Limb, 2> limbs;  ///< By Side.

  void visit_fields(FieldVisitor& visit);
};

void advance_arms(const Rhythm& rhythm, float spread, float dt_s, Arms& arms);

/// Hangs the arms and swings them. It is for a pose with no clip. `amount` multiplies the usual swing.
void pose_swing(const Rig& rig, const Rhythm& rhythm, const Arms& arms, float amount, PoseEditor& pose);

/// Takes one hand to a goal. An arm with no elbow only points at it.
void pose_reach(const Rig& rig, Side side, const LimbGoal& goal, PoseEditor& pose);

/// +1 for the left, which is towards +X, and -1 for the right.
constexpr float outward(Side side) { return side == Side::Left ? 1.0f : -1.0f; }

}  // namespace gambol::anim
