#include "gambol/anim/stride.hpp"

#include <algorithm>

#include "gambol/anim/pose_jobs.hpp"
#include "limbs.hpp"

namespace gambol::anim {
namespace {

constexpr std::size_t stride_samples = 60;

/// The path of the far end of one branch of the body.
struct TipPath {
  int joint = 0;
  std::vector<Vec3> points;
  Bounds bounds;
};

std::vector<TipPath> trace_tips(const Skeleton& skeleton, const Figure& figure, const Clip& clip,
                                const Mat4& to_upright) {
  const BodyTree tree{skeleton, figure};
  std::vector<TipPath> tips;
  for (int joint = 0; joint < static_cast<int>(skeleton.size()); ++joint) {
    if (tree.own_area(joint) > 0.0f && tree.children(joint).empty()) tips.push_back({joint});
  }
  LocalPose local = skeleton.rest_pose();
  ModelPose model{skeleton.size()};
  for (std::size_t i = 0; i <= stride_samples; ++i) {
    sample_clips(std::array{ClipSample{&clip, clip.duration_s() * static_cast<float>(i) / stride_samples}}, local);
    local_to_model(skeleton, local, model);
    for (TipPath& tip : tips) {
      const Vec3 point = transform_point(to_upright * model.matrix(tip.joint), figure.flesh[tip.joint].center * 1.5f);
      tip.points.push_back(point);
      tip.bounds.add(point);
    }
  }
  return tips;
}

/// The tips that come near the ground, and move a good way along `axes`.
std::vector<TipPath> trace_feet(const Skeleton& skeleton, const Figure& figure, const Clip& clip,
                                const Mat4& to_upright, const Vec3& axes) {
  std::vector<TipPath> feet = trace_tips(skeleton, figure, clip, to_upright);
  Bounds whole;
  for (const TipPath& tip : feet) {
    whole.add(tip.bounds.min);
    whole.add(tip.bounds.max);
  }
  std::erase_if(feet, [&](const TipPath& tip) {
    return tip.bounds.min.y > whole.min.y + 0.12f * whole.size().y ||
           glm::length(tip.bounds.size() * axes) < 0.08f * whole.size().y;
  });
  return feet;
}

const TipPath& leftmost_foot(const std::vector<TipPath>& feet) {
  return *std::ranges::max_element(feet, {}, [](const TipPath& foot) { return foot.bounds.center().x; });
}

float phase_furthest_along(const TipPath& foot, const Vec3& heading) {
  const auto furthest =
      std::ranges::max_element(foot.points, {}, [&](const Vec3& point) { return glm::dot(point, heading); });
  return static_cast<float>(furthest - foot.points.begin()) / stride_samples;
}

}  // namespace

std::optional<Stride> measure_stride(const Skeleton& skeleton, const Figure& figure, const Clip& clip,
                                     const Mat4& to_upright) {
  if (clip.duration_s() <= 0.0f) return std::nullopt;
  const std::vector<TipPath> feet = trace_feet(skeleton, figure, clip, to_upright, z_axis);

  // A foot is planted while it is low and going backward. The median ignores the moments of landing and lifting.
  std::vector<float> speeds_mps;
  for (const TipPath& foot : feet) {
    const float low = foot.bounds.min.y + 0.25f * foot.bounds.size().y;
    for (std::size_t i = 0; i < stride_samples; ++i) {
      const float back_m = foot.points[i].z - foot.points[i + 1].z;
      if (back_m > 0.0f && std::max(foot.points[i].y, foot.points[i + 1].y) <= low)
        speeds_mps.push_back(back_m * stride_samples / clip.duration_s());
    }
  }
  if (speeds_mps.size() < 4) return std::nullopt;
  std::ranges::sort(speeds_mps);
  return Stride{speeds_mps[speeds_mps.size() / 2], phase_furthest_along(leftmost_foot(feet), z_axis)};
}

std::optional<float> find_footfall(const Skeleton& skeleton, const Figure& figure, const Clip& clip,
                                   const Mat4& to_upright) {
  const std::vector<TipPath> feet = trace_feet(skeleton, figure, clip, to_upright, x_axis + z_axis);
  if (feet.empty()) return std::nullopt;
  TipPath foot = leftmost_foot(feet);
  // A clip with root motion is judged as if on a treadmill.
  const Vec3 travel = horizontal(foot.points.back() - foot.points.front());
  for (std::size_t i = 0; i <= stride_samples; ++i) foot.points[i] -= travel * (static_cast<float>(i) / stride_samples);
  // It goes one way while it is high, and comes back while it is low.
  Vec3 heading{0.0f};
  for (std::size_t i = 0; i < stride_samples; ++i)
    heading += horizontal(foot.points[i + 1] - foot.points[i]) * (foot.points[i].y + foot.points[i + 1].y);
  return phase_furthest_along(foot, heading);
}

}  // namespace gambol::anim
