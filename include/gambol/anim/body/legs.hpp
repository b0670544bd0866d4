#pragma once

#include "gambol/anim/body/limb.hpp"
#include "gambol/anim/body/steps.hpp"
#include "gambol/anim/pose_editor.hpp"

namespace gambol::anim {

/// Puts the feet where planned steps say, or leaves them to a clip and only fits them to the ground.
struct Legs {
  /// How the ground under a clip's foot differs from the character's own.
  struct Fit {
    float rise_m = 0.0f;
    Vec3 normal = y_axis;  ///< In character space.

    void visit_fields(FieldVisitor& visit) {
      visit("rise_m", rise_m, body_reach);
      visit("normal", normal, {-1.001, 1.001});
    }
  };

  Steps steps;
  float stepping = 1.0f;  ///< The weight of the steps against the clip's feet.
  float still_s = 0.0f;
  std::array<Fit, 2> fits;
  std::array<Limb, 2> limbs;  ///< Goals that override both, as on a ladder.

  void visit_fields(FieldVisitor& visit);
};

/// Standing as `pose` does.
Legs stand_legs(const Rig& rig, const Locomotion& motion, const Terrain& terrain, const PoseEditor& pose);

/// Call after advance_steps(), with the pose that the legs will be laid over. `stepping` is the weight to ease towards.
void advance_legs(const Rig& rig, const Locomotion& motion, const Terrain& terrain, const PoseEditor& pose,
                  float stepping, float dt_s, Legs& legs);

/// Where one ankle is to go, in character space.
struct FootPlacement {
  Transform ankle;  ///< The rotation is the foot's turn from flat.
  Vec3 pole = z_axis;
  float toe_bend_rad = 0.0f;
  float toe_weight = 1.0f;  ///< Of that bend, against the pose's own.
  float load = 0.0f;        ///< From 0 to 1: how far the hips must give way so that it can be reached.
  bool posed = true;        ///< False if the leg is to be left alone.
};

/// Call before the hips move, since a clip's feet should not move with them.
std::array<FootPlacement, 2> place_feet(const Rig& rig, const Legs& legs, const Transform& placement,
                                        const PoseEditor& pose);

/// How far the hips must go down for the feet to be in reach. Negative if they could go up.
float drop_to_reach_m(const Rig& rig, const std::array<FootPlacement, 2>& feet, const PoseEditor& pose);

/// As above, for the step that is coming down, as things will be when it lands.
Descent coming_descent(const Rig& rig, const Locomotion& motion, const Legs& legs, const PoseEditor& pose);

/// A leg with no knee only points at its place.
void pose_legs(const Rig& rig, const std::array<FootPlacement, 2>& feet, PoseEditor& pose);

}  // namespace gambol::anim
