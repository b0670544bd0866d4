#include "gambol/anim/clip.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "clip_frames.hpp"
#include "clip_tolerances.hpp"
#include "packed_keys.hpp"

namespace gambol::anim {
namespace {

constexpr std::size_t max_joint_frames = 8'000'000;
/// How much of a joint's tolerance the rounding of one of its numbers may use. A rotation has four, and turns by twice
/// their error.
constexpr float rounding_share = 0.45f;

bool ever_changes(const Curve& curve) {
  if (curve.interpolation == Interpolation::CubicSpline) return true;
  const std::size_t width = curve.width();
  for (std::size_t key = width; key < curve.values.size(); key += width) {
    for (std::size_t i = 0; i < width; ++i) {
      if (std::abs(curve.values[key + i] - curve.values[i]) > 1e-6f) return true;
    }
  }
  return false;
}

/// Those that move joints. Of two for one property, the later wins.
std::vector<const Curve*> joint_curves(const Skeleton& skeleton, const ClipCurves& source) {
  constexpr std::size_t property_count = std::tuple_size_v<JointTolerances>;
  std::vector<const Curve*> curves(skeleton.size() * property_count);
  for (const Curve& curve : source.curves) {
    if (curve.property != Property::MorphWeights)
      curves[curve.joint * property_count + static_cast<std::size_t>(curve.property)] = &curve;
  }
  std::erase(curves, nullptr);
  return curves;
}

bool ever_stretches(const FramedCurve& framed) {
  return framed.curve->property == Property::Scale &&
         std::ranges::any_of(framed.values, [](const Vec4& scale) { return !is_uniform(Vec3{scale}); });
}

/// Takes a curve apart into the numbers that `pose` keeps of it.
void add_channels(const FramedCurve& framed, const LocalPose& pose, std::vector<Channel>& channels) {
  const std::size_t block = framed.curve->joint / block_joints;
  const std::size_t first_row = block * JointRows::block_rows;
  const auto add = [&](std::size_t row, const auto& number_of) {
    channels.push_back({row, framed.curve->joint % block_joints, framed.tolerance * rounding_share});
    channels.back().values.resize(framed.values.size());
    std::ranges::transform(framed.values, channels.back().values.begin(), number_of);
  };
  const auto add_parts = [&](std::size_t row, int count) {
    for (int part = 0; part < count; ++part) add(row + part, [&](const Vec4& value) { return value[part]; });
  };
  if (framed.curve->property == Property::Rotation) return add_parts(first_row + JointRows::rotation_row, 4);
  if (framed.curve->property == Property::Position) return add_parts(first_row + JointRows::position_row, 3);
  add_parts(first_row + JointRows::scale_row, 1);
  if (!pose.stretched()) return;
  add(pose.stretch_row(block), [](const Vec4& scale) { return scale.y - scale.x; });
  add(pose.stretch_row(block) + 1, [](const Vec4& scale) { return scale.z - scale.x; });
}

}  // namespace

Result<Clip> Clip::pack(const Skeleton& skeleton, const ClipCurves& source, const ClipSettings& settings) {
  Clip clip;
  clip.source_start_s_ = settings.trim_start ? source.first_key_s() : 0.0f;

  const std::vector<JointTolerances> tolerances = share_tolerance(skeleton, source, settings.tolerance_m);
  std::vector<ScaledTransform> first_joints(skeleton.size());
  std::ranges::transform(skeleton.joints(), first_joints.begin(), &JointDef::rest);
  std::vector<FramedCurve> moving;
  for (const Curve* curve : joint_curves(skeleton, source)) {
    curve->apply(clip.source_start_s_, first_joints[curve->joint]);
    if (ever_changes(*curve))
      moving.push_back({curve, tolerances[curve->joint][static_cast<std::size_t>(curve->property)]});
  }

  const std::size_t frame_limit = max_joint_frames / std::max(skeleton.size(), block_joints);
  clip.times_s_ = choose_frames(moving, clip.source_start_s_, source.last_key_s(), frame_limit);
  if (clip.times_s_.size() > frame_limit) {
    return fail(
        {}, fmt::format("clip '{}' needs more than {} frames of {} joints", source.name, frame_limit, skeleton.size()),
        "split it into shorter clips");
  }
  clip.times_s_.shrink_to_fit();
  for (float& time_s : clip.times_s_) time_s -= clip.source_start_s_;

  LocalPose first_frame{skeleton.size()};
  first_frame.set_stretched(std::ranges::any_of(moving, ever_stretches));
  for (std::size_t joint = 0; joint < skeleton.size(); ++joint) first_frame.set_joint(joint, first_joints[joint]);
  std::vector<Channel> channels;
  for (const FramedCurve& framed : moving) add_channels(framed, first_frame, channels);
  clip.keys_ = std::make_shared<const PackedKeys>(pack_keys(std::move(first_frame), std::move(channels)));
  return clip;
}

bool Clip::stretched() const { return keys_->base.stretched(); }

std::size_t Clip::size_bytes() const {
  return sizeof(Clip) + times_s().size_bytes() + sizeof(PackedKeys) + keys_->base.rows().size_bytes() +
         std::span{keys_->tracks}.size_bytes() + std::span{keys_->rotation_tracks}.size_bytes() + keys_->frames.size();
}

}  // namespace gambol::anim
