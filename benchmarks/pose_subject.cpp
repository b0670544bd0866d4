#include "pose_subject.hpp"

#include <algorithm>

#include "gambol/core/random.hpp"
#include "gambol/core/text.hpp"

namespace gambol::anim {
namespace {

/// 64 joints: a trunk of 8, and arms with five fingers and legs, in breadth-first order.
Skeleton make_humanoid() {
  std::vector<int> parents{no_joint};
  const auto chain = [&](int parent, int length) {
    for (int i = 0; i < length; ++i) {
      parents.push_back(parent);
      parent = static_cast<int>(parents.size()) - 1;
    }
    return parent;
  };
  const int hips = chain(0, 1);
  const int chest = chain(hips, 3);
  chain(chest, 3);
  for (int side = 0; side < 2; ++side) {
    chain(hips, 4);
    const int hand = chain(chest, 4);
    for (int finger = 0; finger < 5; ++finger) chain(hand, 4);
  }
  std::vector<int> order{0};
  std::vector<JointDef> joints{{"root"}};
  for (int done = 0; done < std::ssize(order); ++done) {
    for (int joint = 0; joint < std::ssize(parents); ++joint) {
      if (parents[joint] != order[done]) continue;
      order.push_back(joint);
      joints.push_back({std::to_string(joint), done, {y_axis * 0.1f}});
    }
  }
  return Skeleton{std::move(joints)};
}

/// Keys at 30 Hz: a rotation for every joint, and a position for the root.
ClipCurves make_loop(const Skeleton& skeleton, int frames, Random& random) {
  ClipCurves source;
  Curve travel{0, Property::Position};
  for (int joint = 0; joint < static_cast<int>(skeleton.size()); ++joint) {
    Curve& curve = source.curves.emplace_back(Curve{joint, Property::Rotation});
    const Vec3 axis = yaw_rotation(random.between(-pi, pi)) * x_axis;
    const float offset_rad = random.between(-pi, pi);
    for (int frame = 0; frame <= frames; ++frame) {
      const float swing = exact::sin(2 * pi * static_cast<float>(frame) / static_cast<float>(frames) + offset_rad);
      const Quat turn = axis_rotation(axis, 0.5f * swing);
      curve.times_s.push_back(static_cast<float>(frame) / 30.0f);
      curve.values.insert(curve.values.end(), {turn.x, turn.y, turn.z, turn.w});
      if (joint == 0) travel.values.insert(travel.values.end(), {0.0f, 0.05f * swing, 0.0f});
    }
  }
  travel.times_s = source.curves[0].times_s;
  source.curves.push_back(travel);
  return source;
}

/// The first clip with one of `words` in its name.
std::size_t find_clip(std::span<const ClipCurves> clips, std::initializer_list<std::string_view> words,
                      std::size_t fallback) {
  for (std::size_t i = 0; i < clips.size(); ++i) {
    const std::string name = lower_case(clips[i].name);
    if (std::ranges::any_of(words, [&](auto word) { return name.find(word) != std::string::npos; })) return i;
  }
  return fallback;
}

/// Each limb reaches ahead of its root and below it, by most of its length.
void set_targets(PoseSubject& subject) {
  const std::vector<Mat4> rest = exact_matrices(subject.skeleton);
  const auto at = [&](int joint) { return Vec3{rest[joint][3]}; };
  for (PoseSubject::Limb& limb : subject.limbs) {
    const auto& [root, middle, tip, bend] = limb.chain;
    const float length_m = glm::distance(at(root), at(middle)) + glm::distance(at(middle), at(tip));
    limb.target = at(root) + Vec3{0.1f, -0.6f, 0.4f} * length_m;
  }
  subject.look_target = at(subject.head) + Vec3{1.0f, 0.3f, 2.0f};
}

}  // namespace

PoseSubject synthetic_subject() {
  Random random{1};
  PoseSubject subject{make_humanoid()};
  subject.clips.push_back(make_loop(subject.skeleton, 30, random));
  subject.clips.push_back(make_loop(subject.skeleton, 48, random));
  const auto limb_from = [&](int root) {
    const auto joint = [&](int made) { return subject.skeleton.find(std::to_string(made)); };
    return PoseSubject::Limb{{joint(root), joint(root + 1), joint(root + 2), z_axis}};
  };
  subject.limbs = {limb_from(8), limb_from(36), limb_from(13), limb_from(41)};  // The thighs, then the upper arms.
  subject.head = subject.skeleton.find("6");
  set_targets(subject);
  return subject;
}

std::optional<PoseSubject> subject_of(const world::ModelAsset& model) {
  if (!model.humanoid || model.curves.empty()) return std::nullopt;
  const Humanoid& roles = *model.humanoid;
  PoseSubject subject{model.skeleton, model.curves};
  subject.blended = {find_clip(model.curves, {"walk"}, 0),
                     find_clip(model.curves, {"run", "jog"}, model.curves.size() - 1)};
  for (std::size_t i = 0; const Side side : both_sides) {
    const auto joint = [&](Role role) { return roles[on_side(role, side)]; };
    subject.limbs[i++].chain = {joint(Role::LeftThigh), joint(Role::LeftShin), joint(Role::LeftFoot), z_axis};
    subject.limbs[i++].chain = {joint(Role::LeftUpperArm), joint(Role::LeftForearm), joint(Role::LeftHand), z_axis};
  }
  if (!std::ranges::all_of(subject.limbs, &TwoBoneChain::folds, &PoseSubject::Limb::chain)) return std::nullopt;
  subject.head = roles[Role::Head];
  set_targets(subject);
  return subject;
}

}  // namespace gambol::anim
