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

}  // namespace

std::optional<Stride> measure_stride(const Skeleton& skeleton, const Figure& figure, const Clip& clip,
                                     const Mat4& to_upright) {
  if (clip.duration_s() <= 0.0f) return std::nullopt;
  std::vector<TipPath> feet = trace_tips(skeleton, figure, clip, to_upright);
  Bounds whole;
  for (const TipPath& tip : feet) {
    whole.add(tip.bounds.min);
    whole.add(tip.bounds.max);
  }
  std::erase_if(feet, [&](const TipPath& tip) {
    return tip.bounds.min.y > whole.min.y + 0.12f * whole.size().y || tip.bounds.size().z < 0.08f * whole.size().y;
  });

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
  const auto& left =
      std::ranges::max_element(feet, {}, [](const TipPath& foot) { return foot.bounds.center().x; })->points;
  const auto furthest = std::ranges::max_element(left, {}, [](const Vec3& point) { return point.z; });
  return Stride{speeds_mps[speeds_mps.size() / 2], static_cast<float>(furthest - left.begin()) / stride_samples};
}

}  // namespace gambol::anim
