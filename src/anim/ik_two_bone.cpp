#include <algorithm>
#include <array>

#include "directions.hpp"
#include "gambol/anim/ik.hpp"

namespace gambol::anim {
namespace {

// The cosines of about 10 and 30 degrees. A slighter bend than the first says nothing of how a limb folds: models are
// bound with knees a little sideways, or backwards.
constexpr float straight_cosine = 0.985f;
constexpr float folded_cosine = 0.866f;
/// Anything shorter has no direction.
constexpr float least_length_m = 1e-12f;

/// A limb as it is before the solve.
struct LimbShape {
  Quad upper, lower;  ///< The bones' directions.
  /// A positive turn of the lower bone about these folds the limb. Each is at right angles to its own bone.
  Quad hinge, lower_hinge;
  float upper_m, lower_m;
  float folded;           ///< From 0 when straight to 1 when plainly bent.
  bool on_hinge = false;  ///< Whether the two hinges are one, and the bones well away from a line.

  /// From root to tip.
  Vec3 line() const { return direction_or(as_vector(upper * upper_m + lower * lower_m), as_vector(upper)); }
};

LimbShape shape_of(Quad upper, Quad lower, Quad rest_bend) {
  const float upper_m = length(upper);
  const float lower_m = length(lower);
  lower = lower_m > least_length_m ? lower / lower_m : quad(y_axis);
  upper = upper_m > least_length_m ? upper / upper_m : lower;
  if (lower_m <= least_length_m) lower = upper;
  const float cosine = dot(upper, lower);
  const Quad seen = cross(upper, lower);
  if (std::abs(cosine) <= folded_cosine)
    return {upper, lower, normalised(seen), normalised(seen), upper_m, lower_m, 1.0f, true};

  // It is too straight, or too tightly folded, for its bones alone to show its hinge.
  const Quad hint = cross(rest_bend, upper);
  const float folded = 1.0f - glm::smoothstep(folded_cosine, straight_cosine, cosine);
  Quad hinge = hint;  // To mix the two directions, each is scaled by the other's length.
  if (length(seen) > 1e-4f) {
    const bool has_hint = length(hint) > least_length_m;
    hinge = has_hint ? hint * ((1.0f - folded) * length(seen)) + seen * (folded * length(hint)) : seen;
  }
  if (dot(hinge, hinge) <= 1e-20f) hinge = quad(any_direction_across(as_vector(upper)));
  return {upper, lower, direction_across(hinge, upper), direction_across(hinge, lower), upper_m, lower_m, folded};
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
Quad least_turning_bend(const LimbShape& shape, const Vec3& line) {
  const Vec3 old_line = shape.line();
  const Vec3 old_bend = glm::cross(old_line, as_vector(shape.hinge));
  const Vec3 swung = direction_across(shortest_turn(old_line, line) * old_bend, line);
  // By that rule alone, a knee would flip backwards as its target crossed the line of the shin.
  constexpr float least_lead = 0.2f;
  const Vec3 away = part_across(-as_vector(shape.lower), line);
  return quad(direction_across(
      swung * std::max(glm::dot(away, swung), least_lead) + part_across(away, swung) * shape.folded, line));
}

/// The directions of a TwoBoneGoal, in the space of the solve and from the limb's root.
struct LimbAim {
  Quad target;
  Quad pole;
  Quad last_bend;
};

Quad choose_bend(const LimbShape& shape, Quad line, const LimbAim& aim, const TwoBoneGoal& goal) {
  const std::optional<Quad> wanted =
      goal.pole ? find_direction_across(aim.pole, line) : least_turning_bend(shape, as_vector(line));
  const std::optional<Quad> last =
      goal.last_bend == Vec3{0.0f} ? std::nullopt : find_direction_across(aim.last_bend, line);
  if (!last) return wanted ? *wanted : least_turning_bend(shape, as_vector(line));
  if (!wanted) return *last;
  const float limit_rad = std::abs(goal.max_swivel_rad);
  if (length(*wanted - *last) * (pi / 2) <= limit_rad) return *wanted;  // No arc over that chord is longer.
  const float swivel_rad = exact::atan2(dot(line, cross(*last, *wanted)), dot(*last, *wanted));
  return rotated(quad(axis_rotation(as_vector(line), std::clamp(swivel_rad, -limit_rad, limit_rad))), *last);
}

/// Three directions at right angles.
using Axes = std::array<Quad, 3>;

Axes axes_of(Quad bone, Quad hinge) { return {bone, hinge, cross(bone, hinge)}; }

/// The rotation that takes one set of axes to another, times four times its own w.
inline Quad scaled_turn(const Axes& from, const Axes& to) {
  const Quad w = (1.0f + lane_sum(from[0] * to[0] + from[1] * to[1] + from[2] * to[2])) * quad(no_rotation);
  return cross(from[0], to[0]) + cross(from[1], to[1]) + (cross(from[2], to[2]) + w);
}

/// Not of unit length.
inline Quad turn_between(const Axes& from, const Axes& to) {
  if (const Quad turn = scaled_turn(from, to); turn[3] > 0.1f) return turn;
  // Near half a turn, that is mostly rounding. So make a half turn first, about the axis that moves least.
  std::size_t kept = dot(from[0], to[0]) > dot(from[1], to[1]) ? 0 : 1;
  if (dot(from[2], to[2]) > dot(from[kept], to[kept])) kept = 2;
  Axes flipped{-from[0], -from[1], -from[2]};
  flipped[kept] = from[kept];
  return composed(scaled_turn(flipped, to), from[kept]);
}

/// The lower bone folds, and then the whole limb swings. Neither rotation has unit length.
struct LimbMove {
  Quad fold, swing;
  Quad bend;
  float miss_m;
};

LimbMove move_to_reach(const LimbShape& shape, Quad line, Quad bend, float reach_m) {
  const float a = shape.upper_m;
  const float b = shape.lower_m;
  if (std::min(a, b) <= 1e-5f * (a + b) + least_length_m)
    return {quad(no_rotation), quad(shortest_turn(shape.line(), as_vector(line))), bend};

  // The middle joint lies where a circle about the root meets one about the tip.
  const float along_m = reach_m > 0.0f ? std::clamp(((a - b) * (a + b) / reach_m + reach_m) / 2, -a, a) : 0.0f;
  const float out_m = std::sqrt((a - along_m) * (a + along_m));
  const Axes upper = axes_of(shape.upper, shape.hinge);
  const Quad swing = turn_between(upper, axes_of((line * along_m + bend * out_m) * (1.0f / a), cross(bend, line)));
  const Quad lower =
      (upper[0] * (along_m * (reach_m - along_m) - out_m * out_m) - upper[2] * (out_m * reach_m)) * (1.0f / a / b);
  if (shape.on_hinge)
    return {cross(shape.lower, lower) + (1.0f + dot(shape.lower, lower)) * quad(no_rotation), swing, bend};
  return {turn_between(axes_of(shape.lower, shape.lower_hinge), axes_of(lower, shape.hinge)), swing, bend};
}

/// All the vectors are in one space.
LimbMove solve_limb(Quad upper, Quad lower, Quad rest_bend, const LimbAim& aim, const TwoBoneGoal& goal) {
  const LimbShape shape = shape_of(upper, lower, rest_bend);
  const float distance_m = length(aim.target);
  const Quad line = distance_m > least_length_m ? aim.target / distance_m : quad(shape.line());
  const float reach_m = eased_reach_m(shape, distance_m, goal.softness);
  LimbMove move = move_to_reach(shape, line, choose_bend(shape, line, aim, goal), reach_m);
  move.miss_m = std::abs(distance_m - reach_m);
  if (goal.weight >= 1.0f) return move;

  // The fold is weighted apart from the swing, so that it stays on its hinge.
  for (Quad* turn : {&move.fold, &move.swing})
    *turn = quad(slerp(no_rotation, as_rotation(normalised(*turn)), std::max(goal.weight, 0.0f)));
  move.miss_m = length(aim.target - rotated(move.swing, upper + rotated(move.fold, lower)));
  return move;
}

Quat tip_rotation_for(const TwoBoneGoal& goal, const Quat& carried) {
  const Quat wanted = glm::normalize(goal.tip_rotation.value_or(carried));
  return goal.weight < 1.0f ? slerp(carried, wanted, goal.weight) : wanted;
}

/// Turns the joints between the middle and the tip, each about its own line to the tip, which so stays where it is.
void spread_twist(PoseEditor& pose, const TwoBoneChain& chain, const Quat& tip_rotation) {
  const Skeleton& skeleton = pose.skeleton();
  const Vec3 tip = pose.position(chain.tip);
  const Vec3 bone = tip - pose.position(chain.middle);
  if (!std::isnormal(length_squared(bone))) return;
  const float twist_rad = twist_about(glm::normalize(bone), tip_rotation * glm::conjugate(pose.rotation(chain.tip)));
  for (int joint = skeleton[chain.tip].parent; joint > chain.middle; joint = skeleton[joint].parent) {
    const Vec3 position = pose.position(joint);
    const float share = glm::dot(position - pose.position(skeleton[joint].parent), bone) / length_squared(bone);
    pose.turn(joint, axis_rotation(direction_or(tip - position, glm::normalize(bone)),
                                   twist_rad * std::clamp(share, 0.0f, 1.0f)));
  }
}

}  // namespace

TwoBoneResult solve_two_bone(TwoBoneLimb& limb, const TwoBoneGoal& goal) {
  const Quad root = quad(limb.root.position);
  const Quad upper = quad(limb.middle.position) - root;
  const Quad lower = quad(limb.tip.position) - quad(limb.middle.position);
  const LimbAim aim{quad(goal.target) - root, quad(goal.pole.value_or(Vec3{0.0f})), quad(goal.last_bend)};
  const LimbMove move = solve_limb(upper, lower, rotated(quad(limb.root.rotation), quad(limb.rest_bend)), aim, goal);
  if (goal.weight <= 0.0f) return {as_vector(move.bend), move.miss_m};

  const Quad upper_turn = normalised(move.swing);
  const Quad lower_turn = normalised(composed(move.swing, move.fold));
  const auto turned = [](Quad turn, const Transform& joint) {
    return as_rotation(renormalised(composed(turn, quad(joint.rotation))));
  };
  const Quad middle = root + rotated(upper_turn, upper);
  limb.root.rotation = turned(upper_turn, limb.root);
  limb.middle = {as_vector(middle), turned(lower_turn, limb.middle)};
  limb.tip = {as_vector(middle + rotated(lower_turn, lower)), turned(lower_turn, limb.tip)};
  if (goal.tip_rotation) limb.tip.rotation = tip_rotation_for(goal, limb.tip.rotation);
  return {as_vector(move.bend), move.miss_m};
}

// It solves in the root's own axes, where the bones and the answer are nearly what a local pose holds.
TwoBoneResult solve_two_bone(PoseEditor& pose, const TwoBoneChain& chain, const TwoBoneGoal& goal) {
  const Transform root = pose.transform(chain.root);
  if (chain.tip == no_joint) return {.miss_m = glm::distance(root.position, goal.target)};
  const auto seen_from_root = [inverse = inverse_rotation(quad(root.rotation))](Quad v) { return rotated(inverse, v); };
  const LocalPose& local = pose.local();
  const bool folds = chain.middle != no_joint;
  const bool plain = folds && !pose.stretched() && pose.skeleton()[chain.middle].parent == chain.root &&
                     pose.skeleton()[chain.tip].parent == chain.middle;
  Quad upper{};
  Quad lower{};
  if (plain) {
    const float scale = pose.scale(chain.root);
    upper = quad(local.position(chain.middle)) * scale;
    lower = rotated(quad(local.rotation(chain.middle)),
                    quad(local.position(chain.tip)) * (scale * local.scale(chain.middle).x));
  } else {
    const Quad middle = quad(folds ? pose.position(chain.middle) : root.position);
    upper = seen_from_root(middle - quad(root.position));
    lower = seen_from_root(quad(pose.position(chain.tip)) - middle);
  }
  const LimbAim aim{seen_from_root(quad(goal.target) - quad(root.position)),
                    seen_from_root(quad(goal.pole.value_or(Vec3{0.0f}))),
                    goal.last_bend == Vec3{0.0f} ? Quad{} : seen_from_root(quad(goal.last_bend))};
  const LimbMove move = solve_limb(upper, lower, quad(chain.rest_bend), aim, goal);
  const TwoBoneResult result{as_vector(rotated(quad(root.rotation), move.bend)), move.miss_m};
  if (goal.weight <= 0.0f) return result;

  if (plain) {
    pose.set_local_rotation(chain.middle,
                            as_rotation(normalised(composed(move.fold, quad(local.rotation(chain.middle))))));
  } else if (folds) {
    pose.turn(chain.middle, root.rotation * as_rotation(normalised(move.fold)) * glm::conjugate(root.rotation));
  }
  pose.set_local_rotation(chain.root, as_rotation(normalised(composed(quad(local.rotation(chain.root)), move.swing))));
  if (!goal.tip_rotation) return result;
  const Quat tip = goal.weight < 1.0f ? tip_rotation_for(goal, pose.rotation(chain.tip)) : *goal.tip_rotation;
  if (folds && pose.skeleton()[chain.tip].parent != chain.middle) spread_twist(pose, chain, tip);
  pose.set_rotation(chain.tip, tip);
  return result;
}

}  // namespace gambol::anim
