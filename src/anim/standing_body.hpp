#pragma once

#include <algorithm>

#include "gambol/anim/rig.hpp"
#include "limbs.hpp"

namespace gambol::anim {

/// A figure in its standing pose, for taking measurements in character space.
struct StandingBody {
  const BodyTree& tree;
  const Figure& figure;
  const PoseEditor& pose;
  Mat4 from_neutral;  ///< Takes the figure's own positions there.

  Vec3 flesh_center(int joint) const { return transform_point(from_neutral, tree.flesh_center(joint)); }
  /// A direction in a joint's own space.
  Vec3 seen_by(int joint, const Vec3& direction) const { return glm::conjugate(pose.rotation(joint)) * direction; }

  /// Of the mesh on a joint and on those below it. Empty if there is none.
  Bounds flesh_bounds(int root) const {
    Bounds bounds;
    for (int joint = root; joint < std::ssize(figure.flesh); ++joint) {
      const Bounds& own = figure.flesh[joint].bounds;
      if (own.empty() || !tree.skeleton().is_within(joint, root)) continue;
      for (int corner = 0; corner < 8; ++corner) bounds.add(transform_point(from_neutral, own.corner(corner)));
    }
    return bounds;
  }
};

/// The joint that ends a limb, whatever the limb lacks.
inline int last_joint_of(const TwoBoneChain& chain) { return std::max({chain.root, chain.middle, chain.tip}); }

/// Fills in the hand's frame, palm and fingers, given the rest of the arm.
void measure_hand(const StandingBody& body, Side side, Rig::Arm& arm);

}  // namespace gambol::anim
