#include <algorithm>

#include "directions.hpp"
#include "gambol/anim/ik.hpp"

namespace gambol::anim {
namespace {

// The cosines of about 10 and 30 degrees. A slighter bend than the first says nothing of how a limb folds: models are
// bound with knees a little sideways, or backwards.
constexpr float straight_cosine = 0.985f;
constexpr float folded_cosine = 0.866f;

/// A limb as it is before the solve.
struct LimbShape {
  float upper_m, lower_m;
  Vec3 upper, lower;  ///< The bones' directions.
  Vec3 line;          ///< From root to tip.
  float folded;       ///< From 0 when straight to 1 when plainly bent.
  Vec3 hinge;         ///< A positive turn of the lower bone about this folds the limb.
};

LimbShape shape_of(const TwoBoneLimb& limb) {
  const Vec3 upper = limb.middle.position - limb.root.position;
  const Vec3 lower = limb.tip.position - limb.middle.position;
  LimbShape shape{glm::length(upper), glm::length(lower)};
  shape.line = direction_or(upper + lower, direction_or(upper, y_axis));
  shape.upper = direction_or(upper, shape.line);
  shape.lower = direction_or(lower, shape.line);

  const Vec3 seen_hinge = glm::cross(shape.upper, shape.lower);
  const Vec3 rest_hinge = direction_or(glm::cross(limb.root.rotation * limb.rest_bend, shape.upper), Vec3{0.0f});
  const bool has_hint = rest_hinge != Vec3{0.0f};
  shape.folded = 1.0f - glm::smoothstep(folded_cosine, straight_cosine, glm::dot(shape.upper, shape.lower));
  const Vec3 seen = length_squared(seen_hinge) > 1e-8f ? glm::normalize(seen_hinge) : rest_hinge;
  shape.hinge = direction_across(has_hint ? glm::mix(rest_hinge, seen, shape.folded) : seen, shape.upper);
  return shape;
}

/// How far from the root the tip goes. The easing is a parabola, with which a knee straightens at a steady rate.
float eased_reach_m(const LimbShape& shape, float distance_m, float softness) {
  const float full_m = shape.upper_m + shape.lower_m;
  const float ease_m = full_m * std::clamp(softness, 0.0f, 1.0f);
  const float into_ease_m = distance_m - (full_m - ease_m);
  if (into_ease_m > 0.0f && into_ease_m < 2 * ease_m) distance_m -= into_ease_m * into_ease_m / (4 * ease_m);
  return std::clamp(distance_m, std::abs(shape.upper_m - shape.lower_m), full_m);
}

/// The lower bone turns least if the middle joint points straight away from where that bone leads now.
Vec3 least_turning_bend(const LimbShape& shape, const Vec3& line) {
  const Vec3 swung = direction_across(shortest_turn(shape.line, line) * glm::cross(shape.line, shape.hinge), line);
  // By that rule alone, a knee would flip backwards as its target crossed the line of the shin.
  constexpr float least_lead = 0.2f;
  const Vec3 away = part_across(-shape.lower, line);
  return direction_across(swung * std::max(glm::dot(away, swung), least_lead) + part_across(away, swung) * shape.folded,
                          line);
}

Vec3 choose_bend(const LimbShape& shape, const Vec3& line, const TwoBoneGoal& goal) {
  const Vec3 unguided = least_turning_bend(shape, line);
  const Vec3 last = direction_across(goal.last_bend, line, Vec3{0.0f});
  if (last == Vec3{0.0f}) return direction_across(goal.pole.value_or(unguided), line, unguided);
  const float swivel_rad = angle_about(line, last, direction_across(goal.pole.value_or(unguided), line, last));
  const float limit_rad = std::abs(goal.max_swivel_rad);
  return axis_rotation(line, std::clamp(swivel_rad, -limit_rad, limit_rad)) * last;
}

/// The turn of each bone, in the limb's space.
struct BoneTurns {
  Quat upper, lower;
};

BoneTurns turns_to_reach(const LimbShape& shape, const Vec3& line, const Vec3& bend, float reach_m) {
  const float a = shape.upper_m;
  const float b = shape.lower_m;
  if (std::min(a, b) <= 1e-5f * (a + b)) return {shortest_turn(shape.line, line), shortest_turn(shape.line, line)};

  // The middle joint lies where a circle about the root meets one about the tip.
  const float along_m = reach_m > 0.0f ? std::clamp(((a - b) * (a + b) / reach_m + reach_m) / 2, -a, a) : 0.0f;
  const Vec3 middle = line * along_m + bend * std::sqrt((a - along_m) * (a + along_m));
  const Vec3 hinge = glm::cross(bend, line);
  const auto turn = [&](const Vec3& from, const Vec3& to) {
    return facing_rotation(direction_or(to, line), hinge) * glm::conjugate(facing_rotation(from, shape.hinge));
  };
  return {turn(shape.upper, middle), turn(shape.lower, line * reach_m - middle)};
}

/// Turns the joints between the middle and the tip, each about its own line to the tip, which so stays where it is.
void spread_twist(PoseEditor& pose, const TwoBoneChain& chain, const TwoBoneLimb& solved) {
  const Skeleton& skeleton = pose.skeleton();
  const Vec3 bone = solved.tip.position - solved.middle.position;
  if (skeleton[chain.tip].parent == chain.middle || !std::isnormal(length_squared(bone))) return;
  const float twist_rad =
      twist_about(glm::normalize(bone), solved.tip.rotation * glm::conjugate(pose.rotation(chain.tip)));
  for (int joint = skeleton[chain.tip].parent; joint > chain.middle; joint = skeleton[joint].parent) {
    const Vec3 position = pose.position(joint);
    const float share = glm::dot(position - pose.position(skeleton[joint].parent), bone) / length_squared(bone);
    pose.turn(joint, axis_rotation(direction_or(solved.tip.position - position, glm::normalize(bone)),
                                   twist_rad * std::clamp(share, 0.0f, 1.0f)));
  }
}

}  // namespace

TwoBoneResult solve_two_bone(TwoBoneLimb& limb, const TwoBoneGoal& goal) {
  const LimbShape shape = shape_of(limb);
  const Vec3 to_target = goal.target - limb.root.position;
  const Vec3 line = direction_or(to_target, shape.line);
  const Vec3 bend = choose_bend(shape, line, goal);
  const float weight = std::min(goal.weight, 1.0f);
  if (weight <= 0.0f) return {bend, glm::distance(limb.tip.position, goal.target)};

  BoneTurns turns = turns_to_reach(shape, line, bend, eased_reach_m(shape, glm::length(to_target), goal.softness));
  if (weight < 1.0f) {
    // The fold is weighted apart from the swing, so that it stays on its hinge.
    const Quat fold = slerp(no_rotation, glm::conjugate(turns.upper) * turns.lower, weight);
    turns.upper = slerp(no_rotation, turns.upper, weight);
    turns.lower = turns.upper * fold;
  }
  limb.root.rotation = glm::normalize(turns.upper * limb.root.rotation);
  limb.middle = {limb.root.position + turns.upper * shape.upper * shape.upper_m,
                 glm::normalize(turns.lower * limb.middle.rotation)};
  limb.tip = {limb.middle.position + turns.lower * shape.lower * shape.lower_m,
              glm::normalize(turns.lower * limb.tip.rotation)};
  if (goal.tip_rotation) limb.tip.rotation = slerp(limb.tip.rotation, glm::normalize(*goal.tip_rotation), weight);
  return {bend, glm::distance(limb.tip.position, goal.target)};
}

TwoBoneResult solve_two_bone(PoseEditor& pose, const TwoBoneChain& chain, const TwoBoneGoal& goal) {
  const Transform root = pose.transform(chain.root);
  if (chain.tip == no_joint) return {.miss_m = glm::distance(root.position, goal.target)};
  const bool folds = chain.middle != no_joint;
  TwoBoneLimb limb{root, folds ? pose.transform(chain.middle) : root, pose.transform(chain.tip), chain.rest_bend};
  const TwoBoneResult result = solve_two_bone(limb, goal);
  if (goal.weight <= 0.0f) return result;

  pose.set_rotation(chain.root, limb.root.rotation);
  if (folds) pose.set_rotation(chain.middle, limb.middle.rotation);
  if (folds && goal.tip_rotation) spread_twist(pose, chain, limb);
  if (goal.tip_rotation) pose.set_rotation(chain.tip, limb.tip.rotation);
  return result;
}

}  // namespace gambol::anim
