#include <algorithm>

#include "directions.hpp"
#include "standing_body.hpp"

namespace gambol::anim {
namespace {

using Finger = Rig::Arm::Finger;

constexpr std::size_t joints_in_a_finger = 3;

/// Each unbranched run of joints that ends somewhere below the hand, less the bones inside the palm.
std::vector<Finger> list_fingers(const BodyTree& tree, int hand) {
  const Skeleton& skeleton = tree.skeleton();
  std::vector<Finger> fingers;
  for (int end = hand + 1; end < static_cast<int>(skeleton.size()); ++end) {
    if (tree.area(end) == 0.0f || !tree.children(end).empty() || !skeleton.is_within(end, hand)) continue;
    Finger finger;
    for (int joint = end; joint != hand && tree.children(joint).size() <= 1; joint = skeleton[joint].parent) {
      const bool in_palm = tree.named(joint, {"palm", "metacarpal"}) && !tree.named(joint, {"thumb"});
      if (!in_palm && !tree.named(joint, {"end", "tip"})) finger.joints.insert(finger.joints.begin(), joint);
    }
    const bool only_marks_tip = tree.flesh_center(end) == tree.position(end);
    if (finger.joints.size() > joints_in_a_finger && finger.joints.back() == end && only_marks_tip)
      finger.joints.pop_back();
    if (finger.joints.size() > joints_in_a_finger)
      finger.joints.erase(finger.joints.begin(), finger.joints.end() - joints_in_a_finger);
    if (!finger.joints.empty()) fingers.push_back(std::move(finger));
  }
  return fingers;
}

/// Puts the thumb first, if there is one, then the others in order from it. With no names to go by, the thumb is the
/// finger that starts nearest the wrist.
void order_fingers(const StandingBody& body, const Vec3& wrist, std::vector<Finger>& fingers) {
  const auto knuckle = [&](const Finger& finger) { return body.pose.position(finger.joints[0]); };
  const auto named = [&](std::initializer_list<std::string_view> words) {
    return std::ranges::find_if(fingers,
                                [&](const Finger& finger) { return body.tree.named(finger.joints[0], words); });
  };
  auto thumb = named({"thumb"});
  if (thumb == fingers.end() && fingers.size() > 1 && named({"index"}) == fingers.end()) {
    thumb = std::ranges::min_element(fingers, {},
                                     [&](const Finger& finger) { return glm::distance(knuckle(finger), wrist); });
  }
  if (thumb != fingers.end()) thumb->is_thumb = true;
  const auto index = named({"index"}) != fingers.end() ? named({"index"}) : thumb;
  if (fingers.empty()) return;
  const Vec3 edge = knuckle(index != fingers.end() ? *index : fingers.front());
  std::ranges::stable_sort(fingers, {}, [&](const Finger& finger) {
    return finger.is_thumb ? -1.0f : glm::distance(knuckle(finger), edge);
  });
  const auto first = std::ranges::find(fingers, false, &Finger::is_thumb);
  if (first != fingers.end()) first->is_index = true;
}

/// Across the hand, towards the thumb. A body is bound with its thumbs ahead, unless its fingers show otherwise.
Vec3 thumb_side(const StandingBody& body, const Rig::Arm& arm, const Vec3& along) {
  const Vec3 usual = direction_across(z_axis, along);
  const auto index = std::ranges::find(arm.fingers, true, &Finger::is_index);
  if (arm.fingers.end() - index > 1) {
    return direction_across(body.pose.position(index->joints[0]) - body.pose.position(arm.fingers.back().joints[0]),
                            along, usual);
  }
  if (arm.fingers.empty() || !arm.fingers[0].is_thumb) return usual;
  // A thumb droops towards the palm, so it is only a rough guide.
  const Vec3 thumb = direction_across(body.flesh_center(arm.fingers[0].joints.back()) - arm.wrist, along, usual);
  return glm::dot(thumb, usual) > 0.5f ? usual : thumb;
}

/// From the wrist to the middle of the palm. Zero if nothing shows where that is.
Vec3 to_palm(const StandingBody& body, const Rig::Arm& arm) {
  if (arm.chain.tip == no_joint) return Vec3{0.0f};
  Bounds knuckles;
  for (const Finger& finger : arm.fingers) {
    if (!finger.is_thumb) knuckles.add(body.pose.position(finger.joints[0]));
  }
  return knuckles.empty() ? body.flesh_center(arm.chain.tip) - arm.wrist : (knuckles.center() - arm.wrist) * 0.6f;
}

}  // namespace

void measure_hand(const StandingBody& body, Side side, Rig::Arm& arm) {
  if (arm.chain.tip != no_joint) arm.fingers = list_fingers(body.tree, arm.chain.tip);
  order_fingers(body, arm.wrist, arm.fingers);

  const Vec3 elbow = arm.chain.middle == no_joint ? arm.shoulder : body.pose.position(arm.chain.middle);
  const Vec3 forearm = direction_or(arm.wrist - elbow, x_axis);
  const Vec3 palm = to_palm(body, arm);
  const bool palm_found = glm::dot(palm, forearm) > 0.02f * arm.length_m;
  arm.palm_m = palm_found ? glm::length(palm) : 0.1f * arm.length_m;
  const Vec3 along = palm_found ? glm::normalize(palm) : forearm;
  const Vec3 across = thumb_side(body, arm, along);
  const Vec3 palm_normal = glm::cross(along, across) * (side == Side::Left ? 1.0f : -1.0f);
  arm.hand_frame = glm::conjugate(facing_rotation(along, -palm_normal)) * body.pose.rotation(last_joint_of(arm.chain));

  for (Finger& finger : arm.fingers) {
    // Fingers close onto the palm, and the thumb across it.
    const Vec3 bone = body.flesh_center(finger.joints.back()) - body.pose.position(finger.joints[0]);
    const Vec3 axis =
        finger.is_thumb ? direction_or(glm::cross(bone, palm_normal - across), along) : glm::cross(along, palm_normal);
    for (const int joint : finger.joints) finger.curl_axes.push_back(body.seen_by(joint, axis));
  }
}

}  // namespace gambol::anim
