#pragma once

#include <array>

#include "gambol/anim/body/locomotion.hpp"
#include "gambol/anim/rig.hpp"

namespace gambol::anim {

struct StepSettings {
  float stride = 1.0f;  ///< Multiplies how far a planted foot travels under the body. Longer strides sink the hips.
  float lift = 1.0f;    ///< Multiplies how high a foot swings.

  void visit_fields(FieldVisitor& visit) {
    visit("stride", stride, {0.3, 1.2});
    visit("lift", lift, {0.3, 2.0});
  }
};

/// Plans where and when each foot lands. A planted foot does not move at all.
struct Steps {
  /// In world space. A sole is the point under the ankle, turned to lie on the ground.
  struct Foot {
    Transform sole;    ///< While swinging, a point on the way that leaves out the arc.
    Transform target;  ///< Where it will land.
    bool planted = true;
    float progress = 0.0f;  ///< Through the swing.
    float until_landing_s = 0.0f;
    float lift_m = 0.0f;
    float pitch_rad = 0.0f;  ///< Toes down is positive.
    Transform stance;        ///< Where it goes when standing still, in character space.

    bool just_landed = false;  ///< On the last advance. It is not state.

    /// The ankle's position, and the foot's turn from flat.
    Transform ankle(const Rig::Leg& leg) const;
    void visit_fields(FieldVisitor& visit);
  };

  std::array<Foot, 2> feet;  ///< By Side.
  Rhythm rhythm;
  bool resting = true;

  void visit_fields(FieldVisitor& visit);
};

/// Plants a foot on the ground at a place in world space, at once.
void plant_foot(const Rig& rig, const Locomotion& motion, const Terrain& terrain, Side side, const Transform& place,
                Steps& steps);

/// Both feet planted in the rig's own stance.
Steps stand(const Rig& rig, const Locomotion& motion, const Terrain& terrain);

void advance_steps(const Rig& rig, const StepSettings& settings, const Locomotion& motion, const Terrain& terrain,
                   float dt_s, Steps& steps);

}  // namespace gambol::anim
