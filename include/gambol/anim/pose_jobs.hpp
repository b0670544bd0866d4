#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "gambol/anim/clip.hpp"
#include "gambol/anim/pose.hpp"
#include "gambol/anim/skeleton.hpp"

/// The work done on every pose on every tick. Each job runs on the widest vectors that the CPU has, gives the same
/// bits on all of them, and is safe on many threads at once. None allocates, except that a pose grows the first time
/// that it is stretched. All the poses and clips of one call must belong to one skeleton.
namespace gambol::anim {

inline constexpr std::size_t max_blend_inputs = 16;

struct ClipSample {
  const Clip* clip = nullptr;
  float time_s = 0.0f;  ///< Outside the clip, its first or last frame.
  float weight = 1.0f;
};

struct WeightedPose {
  const LocalPose* pose = nullptr;
  float weight = 1.0f;
};

/// Samples clips and blends them in one pass. Only the ratios of the weights count, and one must be above zero.
void sample_clips(std::span<const ClipSample> samples, LocalPose& out);

/// Blends poses that are already sampled, with weights as above. `out` may be one of them.
void blend_poses(std::span<const WeightedPose> poses, LocalPose& out);

/// Moves `pose` towards `over` by `weight`, from 0 to 1, turning each joint at an even speed. A `mask` scales that for
/// each joint. It is empty, or as long as a pose's column_count().
void overlay_pose(const LocalPose& over, float weight, std::span<const float> mask, LocalPose& pose);

/// Adds to `pose` how `added` differs from `reference`, in each joint's own space. `weight` and `mask` are as above.
void add_pose(const LocalPose& added, const LocalPose& reference, float weight, std::span<const float> mask,
              LocalPose& pose);

void local_to_model(const Skeleton& skeleton, const LocalPose& local, ModelPose& out);

/// The instruction sets that both this build and this CPU have, best first.
std::vector<std::string> simd_targets();

/// Makes the whole process use one of simd_targets(), to test or measure it. No job may be running.
/// False if there is none of that name.
bool use_simd_target(std::string_view name);

/// The instruction set that the jobs run on now.
std::string simd_target_in_use();

}  // namespace gambol::anim
