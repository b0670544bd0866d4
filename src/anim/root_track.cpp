#include "gambol/anim/root_track.hpp"

#include <array>

#include "gambol/anim/pose_jobs.hpp"
#include "key_search.hpp"

namespace gambol::anim {
namespace {

ModelPose model_pose_at(const Skeleton& skeleton, const Clip& clip, float time_s) {
  LocalPose local = skeleton.rest_pose();
  ModelPose model{skeleton.size()};
  sample_clips(std::array{ClipSample{&clip, time_s}}, local);
  local_to_model(skeleton, local, model);
  return model;
}

/// The yaw is the twist about +Y. That of a forward axis would flip when the body leans past level.
RootTrack::Key root_change(const Mat4& from, const Mat4& to) {
  const Quat turn =
      ScaledTransform::from_matrix(to).rotation * glm::conjugate(ScaledTransform::from_matrix(from).rotation);
  return {horizontal(Vec3{to[3] - from[3]}), wrap_angle(2.0f * exact::atan2(turn.y, turn.w))};
}

}  // namespace

RootTrack::RootTrack(const Skeleton& skeleton, const Clip& clip, int joint, const Mat4& to_upright, bool turns)
    : times_s_(clip.times_s().begin(), clip.times_s().end()) {
  const Mat4 start = to_upright * model_pose_at(skeleton, clip, 0.0f).matrix(joint);
  start_m_ = horizontal(Vec3{start[3]});
  float yaw_rad = 0.0f;
  for (const float time_s : times_s_) {
    const Key key = root_change(start, to_upright * model_pose_at(skeleton, clip, time_s).matrix(joint));
    if (turns) yaw_rad += wrap_angle(key.yaw_rad - yaw_rad);
    keys_.push_back({key.shift_m, yaw_rad});
  }
}

RootTrack::Key RootTrack::at(float time_s) const {
  const KeyPair pair = find_keys(times_s_, time_s);
  const Key& before = keys_[pair.before];
  const Key& after = keys_[pair.after];
  return {glm::mix(before.shift_m, after.shift_m, pair.share), glm::mix(before.yaw_rad, after.yaw_rad, pair.share)};
}

Transform RootTrack::step(float from_s, float to_s) const {
  const auto character_at = [&](float time_s) {
    const Key key = at(time_s);
    const Quat rotation = yaw_rotation(key.yaw_rad);
    return Transform{start_m_ + key.shift_m - rotation * start_m_, rotation};
  };
  return character_at(from_s).to_local(character_at(to_s));
}

int find_travelling_joint(const Skeleton& skeleton, const Clip& clip, const Mat4& to_upright) {
  const ModelPose first = model_pose_at(skeleton, clip, 0.0f);
  const ModelPose last = model_pose_at(skeleton, clip, clip.duration_s());
  for (std::size_t joint = 0; joint < skeleton.size(); ++joint) {
    const RootTrack::Key change = root_change(to_upright * first.matrix(joint), to_upright * last.matrix(joint));
    if (glm::length(change.shift_m) > 0.02f || glm::abs(change.yaw_rad) > to_radians(5.0f))
      return static_cast<int>(joint);
  }
  return no_joint;
}

}  // namespace gambol::anim
