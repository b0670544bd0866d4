#include "gambol/anim/retarget.hpp"

#include <algorithm>

#include "directions.hpp"
#include "gambol/anim/rig.hpp"
#include "standing_body.hpp"

namespace gambol::anim {
namespace {

/// A performer, turned upright and to face +Z, in its own units.
struct UprightPerformer {
  explicit UprightPerformer(const Performer& performer)
      : skeleton(performer.skeleton),
        rig(measure_rig(skeleton, performer.figure, performer.roles,
                        glm::mat4_cast(glm::conjugate(facing_rotation(performer.roles.forward, performer.roles.up))))),
        pose(rig.standing),
        editor(skeleton, pose, rig.model) {
    // Clips play over the file's own ground, which need not be where `standing` has it.
    const Vec3 bound_hips = rig.model.rotation * Vec3{performer.figure.neutral[rig.roles[Role::Hips]][3]};
    leg_base = pelvis();
    leg_base.y = (rig.legs[0].ankle.y + rig.legs[1].ankle.y) / 2;
    leg_base += bound_hips - rig.hips;
  }
  UprightPerformer(const UprightPerformer&) = delete;
  UprightPerformer& operator=(const UprightPerformer&) = delete;

  /// Between the tops of the legs. The hips joint itself may be anywhere, even on the floor.
  Vec3 pelvis() const {
    return (editor.position(rig.legs[0].chain.root) + editor.position(rig.legs[1].chain.root)) / 2.0f;
  }
  float leg_length() const { return (rig.legs[0].length_m + rig.legs[1].length_m) / 2; }

  const Skeleton& skeleton;
  Rig rig;
  LocalPose pose;
  PoseEditor editor;
  Vec3 leg_base{0.0f};  ///< Under the pelvis, at the height of the ankles.
};

/// The joints below `top`, down to `bottom`.
std::vector<int> joints_down_to(const Skeleton& skeleton, int top, int bottom) {
  std::vector<int> joints;
  for (int joint = bottom; joint > top; joint = skeleton[joint].parent) joints.insert(joints.begin(), joint);
  return joints;
}

/// Poses one performer after another.
class Mimic {
 public:
  /// Both must be standing.
  Mimic(UprightPerformer& from, UprightPerformer& to) : from_(from), to_(to) {
    follow_role(Role::Hips);
    const auto chest = [](const Humanoid& roles) { return std::max(roles[Role::Hips], roles[Role::Chest]); };
    const Humanoid& leader = from.rig.roles;
    const Humanoid& follower = to.rig.roles;
    follow_run(leader[Role::Hips], chest(leader), follower[Role::Hips], chest(follower));
    follow_run(chest(leader), leader[Role::Head], chest(follower), follower[Role::Head]);
    for (const Side side : both_sides) {
      const auto index = static_cast<std::size_t>(side);
      const Rig::Leg& leg = from.rig.legs[index];
      follow_limb(leg.chain, leg.ankle, to.rig.legs[index].chain, to.rig.legs[index].ankle);
      follow(last_joint_of(leg.chain), to.rig.legs[index].chain.tip);
      follow_role(on_side(Role::LeftToe, side));
      follow_role(on_side(Role::LeftShoulder, side));
      follow_arm(from.rig.arms[index], to.rig.arms[index]);
    }
    std::ranges::stable_sort(links_, {}, &Link::follower);  // Parents first.
  }

  bool turns(int joint) const { return std::ranges::count(links_, joint, &Link::follower) > 0; }

  void copy_pose() {
    for (const Link& link : links_) {
      Quat rotation = from_.editor.rotation(link.leader);
      if (link.aim_at != no_joint) {
        const Vec3 start = from_.editor.position(link.leader);
        const Vec3 bone = direction_or(from_.editor.position(link.aim_past) - start, y_axis);
        rotation = shortest_turn(bone, direction_or(from_.editor.position(link.aim_at) - start, bone)) * rotation;
      }
      to_.editor.set_rotation(link.follower, rotation * link.offset);
    }
    const Vec3 pelvis = to_.leg_base + (from_.pelvis() - from_.leg_base) * (to_.leg_length() / from_.leg_length());
    to_.editor.move(to_.rig.roles[Role::Hips], pelvis - to_.pelvis());
  }

 private:
  struct Link {
    int leader, follower;
    Quat offset;  ///< From the leader's rotation to the follower's.
    /// A stiff limb that follows a jointed one points at its tip, and not at its middle.
    int aim_past = no_joint, aim_at = no_joint;
  };

  /// `alignment` turns the follower's standing bone to lie as the leader's does.
  void follow(int leader, int follower, const Quat& alignment = no_rotation) {
    if (leader == no_joint || follower == no_joint) return;
    links_.push_back(
        {leader, follower, glm::conjugate(from_.editor.rotation(leader)) * alignment * to_.editor.rotation(follower)});
  }
  void follow_role(Role role) { follow(from_.rig.roles[role], to_.rig.roles[role]); }

  /// For spines and necks, which differ in their number of joints.
  void follow_run(int leader_top, int leader_end, int follower_top, int follower_end) {
    std::vector<int> leaders = joints_down_to(from_.skeleton, leader_top, leader_end);
    if (leaders.empty()) leaders.push_back(leader_top);
    const std::vector<int> followers = joints_down_to(to_.skeleton, follower_top, follower_end);
    for (std::size_t i = 0; i < followers.size(); ++i)
      follow(leaders[((i + 1) * leaders.size() - 1) / followers.size()], followers[i]);
  }

  /// The upper and lower bones' frames: +Z along the bone, and +Y along the hinge.
  static std::array<Quat, 2> bone_frames(const PoseEditor& pose, const TwoBoneChain& chain, const Vec3& end) {
    const Transform root = pose.transform(chain.root);
    const Vec3 middle = chain.middle == no_joint ? end : pose.position(chain.middle);
    const Vec3 upper = direction_or(middle - root.position, -y_axis);
    const Vec3 hinge = glm::cross(root.rotation * chain.rest_bend, upper);
    return {facing_rotation(upper, hinge), facing_rotation(direction_or(end - middle, upper), hinge)};
  }

  void follow_limb(const TwoBoneChain& leader, const Vec3& leader_end, const TwoBoneChain& follower,
                   const Vec3& follower_end) {
    const std::array<Quat, 2> led = bone_frames(from_.editor, leader, leader_end);
    const std::array<Quat, 2> own = bone_frames(to_.editor, follower, follower_end);
    follow(leader.root, follower.root, led[0] * glm::conjugate(own[0]));
    if (follower.middle == no_joint && leader.middle != no_joint) {
      links_.back().aim_past = leader.middle;
      links_.back().aim_at = leader.tip;
    }
    follow(std::max(leader.root, leader.middle), follower.middle, led[1] * glm::conjugate(own[1]));
  }

  void follow_arm(const Rig::Arm& leader, const Rig::Arm& follower) {
    follow_limb(leader.chain, leader.wrist, follower.chain, follower.wrist);
    if (follower.chain.tip == no_joint) return;
    const int hand = last_joint_of(leader.chain);
    const Quat alignment = from_.editor.rotation(hand) * glm::conjugate(leader.hand_frame) * follower.hand_frame *
                           glm::conjugate(to_.editor.rotation(follower.chain.tip));
    follow(hand, follower.chain.tip, alignment);

    // Both lists start from the thumb. Spare fingers follow the last that the leader has.
    const auto first_finger = std::ranges::find(leader.fingers, false, &Rig::Arm::Finger::is_thumb);
    auto next = first_finger;
    for (const Rig::Arm::Finger& finger : follower.fingers) {
      if (finger.is_thumb) {
        if (first_finger != leader.fingers.begin()) follow_finger(leader.fingers[0].joints, finger.joints, alignment);
      } else if (next != leader.fingers.end()) {
        follow_finger(next->joints, finger.joints, alignment);
        if (next + 1 != leader.fingers.end()) ++next;
      }
    }
  }

  void follow_finger(std::span<const int> leaders, std::span<const int> followers, Quat alignment) {
    const auto bone = [](const PoseEditor& pose, std::span<const int> joints, std::size_t i) {
      return direction_or(pose.position(joints[i + 1]) - pose.position(joints[i]), x_axis);
    };
    const std::size_t count = std::min(leaders.size(), followers.size());
    for (std::size_t i = 0; i < count; ++i) {
      if (i + 1 < count)
        alignment =
            shortest_turn(alignment * bone(to_.editor, followers, i), bone(from_.editor, leaders, i)) * alignment;
      follow(leaders[i], followers[i], alignment);
    }
  }

  UprightPerformer& from_;
  UprightPerformer& to_;
  std::vector<Link> links_;
};

/// The clip's own keys, with more where they are far apart, since joints that are turned together do not move in
/// straight lines.
std::vector<float> retarget_times_s(const ClipCurves& clip) {
  std::vector<float> keys_s;
  for (const Curve& curve : clip.curves) keys_s.insert(keys_s.end(), curve.times_s.begin(), curve.times_s.end());
  std::ranges::sort(keys_s);
  if (keys_s.empty()) return {0.0f};
  constexpr float most_gaps = 5000.0f;
  const float gap_s = std::max(1.0f / 23, (keys_s.back() - keys_s.front()) / most_gaps);
  std::vector<float> times_s{keys_s.front()};
  for (const float key_s : keys_s) {
    const float from_s = times_s.back();
    if (key_s - from_s < gap_s / 4 && key_s != keys_s.back()) continue;
    const auto steps = static_cast<int>(std::ceil((key_s - from_s) / gap_s));
    for (int step = 1; step < steps; ++step)
      times_s.push_back(from_s + (key_s - from_s) * static_cast<float>(step) / static_cast<float>(steps));
    if (steps > 0) times_s.push_back(key_s);
  }
  return times_s;
}

void add_key(Curve& curve, float time_s, const ScaledTransform& joint) {
  curve.times_s.push_back(time_s);
  const Vec3 vector = curve.property == Property::Position ? joint.position : joint.scale;
  const Quat& rotation = joint.rotation;
  if (curve.property == Property::Rotation) {
    curve.values.insert(curve.values.end(), {rotation.x, rotation.y, rotation.z, rotation.w});
  } else {
    curve.values.insert(curve.values.end(), {vector.x, vector.y, vector.z});
  }
}

}  // namespace

ClipCurves retarget(const ClipCurves& clip, const Performer& from, const Performer& to) {
  UprightPerformer leader{from};
  UprightPerformer follower{to};
  Mimic mimic{leader, follower};

  // A file's rest pose may be anything, so every joint of the body is keyed: once, if it does not move.
  const int hips = to.roles[Role::Hips];
  const std::vector<float> times_s = retarget_times_s(clip);
  ClipCurves moving{clip.name, {{hips, Property::Position}}};
  std::vector<Curve> still;
  for (int joint = 0; joint < static_cast<int>(to.skeleton.size()); ++joint) {
    if (!to.skeleton.is_within(joint, hips) && !to.skeleton.is_within(hips, joint)) continue;
    for (const Property property : {Property::Position, Property::Rotation, Property::Scale}) {
      if (property == Property::Rotation && mimic.turns(joint)) {
        moving.curves.push_back({joint, property});
      } else if (property != Property::Position || joint != hips) {
        add_key(still.emplace_back(Curve{joint, property}), times_s.front(), follower.pose.joint(joint));
      }
    }
  }

  leader.pose = from.skeleton.rest_pose();
  for (const float time_s : times_s) {
    for (const Curve& curve : clip.curves) {
      ScaledTransform joint = leader.pose.joint(curve.joint);
      curve.apply(time_s, joint);
      leader.pose.set_joint(curve.joint, joint);
    }
    mimic.copy_pose();
    for (Curve& curve : moving.curves) add_key(curve, time_s, follower.pose.joint(curve.joint));
  }
  moving.curves.insert(moving.curves.end(), still.begin(), still.end());
  return moving;
}

bool have_same_skeleton(const Performer& a, const Performer& b) {
  const auto alike = [](const Vec3& one, const Vec3& other) {
    return glm::distance(one, other) <= 0.01f * glm::length(one) + 1e-5f;
  };
  const int hips = a.roles[Role::Hips];
  for (std::size_t role = 0; role < role_count; ++role) {
    const int joint = a.roles.joints[role];
    const int twin = b.roles.joints[role];
    if (joint == no_joint && twin == no_joint) continue;
    if (joint == no_joint || twin == no_joint || a.skeleton[joint].name != b.skeleton[twin].name) return false;
    if (joint != hips && !alike(a.skeleton[joint].rest.position, b.skeleton[twin].rest.position)) return false;
  }
  // Exporters put their own turns and scales above the hips.
  const auto above_hips = [](const Performer& performer) {
    const int parent = performer.skeleton[performer.roles[Role::Hips]].parent;
    return parent == no_joint ? glm::mat3{1.0f} : glm::mat3{performer.figure.neutral[parent]};
  };
  return alike(above_hips(a)[0], above_hips(b)[0]) && alike(above_hips(a)[1], above_hips(b)[1]);
}

std::optional<ClipCurves> match_by_name(const ClipCurves& clip, const Skeleton& from, const Skeleton& to) {
  ClipCurves matched{clip.name};
  for (const Curve& curve : clip.curves) {
    if (const int joint = to.find(from[curve.joint].name); joint != no_joint)
      matched.curves.emplace_back(curve).joint = joint;
  }
  return 2 * matched.curves.size() >= clip.curves.size() ? std::optional{matched} : std::nullopt;
}

}  // namespace gambol::anim
