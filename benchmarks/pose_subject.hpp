#pragma once

#include <array>
#include <optional>
#include <vector>

#include "gambol/anim/ik.hpp"
#include "gambol/world/model_asset.hpp"

namespace gambol::anim {

/// A character for the benchmarks of poses, and what it is to do. Targets are in model space.
struct PoseSubject {
  struct Limb {
    TwoBoneChain chain;
    Vec3 target{0.0f};
  };

  Skeleton skeleton;
  std::vector<ClipCurves> clips;
  std::array<std::size_t, 2> blended{0, 1};
  std::array<Limb, 4> limbs;
  int head = no_joint;
  Vec3 look_target{0.0f};
};

/// 64 joints, all of which turn in two loops of 1 and 1.6 s.
PoseSubject synthetic_subject();

/// Blends a walk and a run, or failing those the first and last clips. Nothing unless the model is a humanoid with
/// clips, knees and elbows.
std::optional<PoseSubject> subject_of(const world::ModelAsset& model);

}  // namespace gambol::anim
