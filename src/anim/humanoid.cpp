#include "gambol/anim/humanoid.hpp"

#include <algorithm>
#include <cmath>

#include "directions.hpp"
#include "limbs.hpp"

namespace gambol::anim {
namespace {

using Words = std::initializer_list<std::string_view>;

/// Places in a limb's chain: the upper bone, the lower bone, and the hand or foot. One may be past its end.
using LimbJoints = std::array<std::size_t, 3>;

std::optional<LimbJoints> limb_by_names(const BodyTree& tree, const std::vector<int>& chain, Words upper, Words lower,
                                        Words end) {
  const auto first_named = [&](std::size_t from, Words words) {
    while (from < chain.size() && (!tree.named(chain[from], words) || tree.named(chain[from], {"twist", "roll"})))
      ++from;
    return from;
  };
  LimbJoints joints{first_named(0, upper)};
  joints[1] = first_named(joints[0] + 1, lower);
  joints[2] = first_named(joints[1] + 1, end);
  return joints[2] < chain.size() ? std::optional{joints} : std::nullopt;
}

/// The two long bones are the longest neighbours in the chain. Either may be cut in half by a twist joint.
LimbJoints limb_by_shape(const BodyTree& tree, const std::vector<int>& chain) {
  const auto length = [&](std::size_t from, std::size_t to) {
    const Vec3 start = tree.position(chain[from]);
    const Vec3 end = tree.position(chain[to]);
    const bool whole = to == from + 1 || glm::distance(tree.position(chain[from + 1]), (start + end) / 2.0f) <
                                             0.01f * glm::distance(start, end);
    return whole ? glm::distance(start, end) : 0.0f;
  };
  LimbJoints best{0, 1, 2};
  float best_length = 0.0f;
  for (std::size_t upper = 0; upper + 2 < chain.size(); ++upper) {
    for (const std::size_t lower : {upper + 1, upper + 2}) {
      for (std::size_t end = lower + 1; end <= lower + 2 && end < chain.size(); ++end) {
        const float shorter = std::min(length(upper, lower), length(lower, end));
        if (shorter <= best_length) continue;
        best_length = shorter;
        best = {upper, lower, end};
      }
    }
  }
  return best;
}

int joint_at(const std::vector<int>& chain, std::size_t place) {
  return place < chain.size() ? chain[place] : no_joint;
}

void assign_arm(const BodyTree& tree, const std::vector<int>& chain, Side side, Humanoid& humanoid) {
  const LimbJoints arm = limb_by_names(tree, chain, {"upperarm", "arm"}, {"forearm", "lowerarm", "elbow"}, {"hand"})
                             .value_or(limb_by_shape(tree, chain));
  humanoid[on_side(Role::LeftShoulder, side)] = arm[0] > 0 ? chain[arm[0] - 1] : no_joint;
  humanoid[on_side(Role::LeftUpperArm, side)] = chain[arm[0]];
  humanoid[on_side(Role::LeftForearm, side)] = joint_at(chain, arm[1]);
  humanoid[on_side(Role::LeftHand, side)] = joint_at(chain, arm[2]);
}

void assign_leg(const BodyTree& tree, const std::vector<int>& chain, Side side, Humanoid& humanoid) {
  const Words thigh{"thigh", "upleg", "upperleg"};
  const Words foot{"foot", "ankle"};
  auto named = limb_by_names(tree, chain, thigh, {"shin", "calf", "lowerleg", "knee"}, foot);
  if (!named) named = limb_by_names(tree, chain, thigh, {"leg"}, foot);
  const LimbJoints leg = named.value_or(limb_by_shape(tree, chain));
  humanoid[on_side(Role::LeftThigh, side)] = chain[leg[0]];
  humanoid[on_side(Role::LeftShin, side)] = joint_at(chain, leg[1]);
  humanoid[on_side(Role::LeftFoot, side)] = joint_at(chain, leg[2]);
  humanoid[on_side(Role::LeftToe, side)] = joint_at(chain, leg[2] + 1);
}

/// The neck and head are the heaviest branch of the chest that is not a limb.
void assign_head(const BodyTree& tree, const LimbPair& arms, const LimbPair& legs, Humanoid& humanoid) {
  const auto is_limb = [&](int joint) {
    return joint == arms.chains[0][0] || joint == arms.chains[1][0] || joint == legs.chains[1][0] ||
           tree.skeleton().is_within(legs.chains[0][0], joint);
  };
  std::vector<int> branches = tree.children(humanoid[Role::Chest]);
  std::erase_if(branches, is_limb);
  if (branches.empty()) return;
  const auto is_named = [&](int joint) { return tree.named(joint, {"neck", "head"}); };
  const auto named_branch = std::ranges::find_if(branches, is_named);
  std::vector<int> neck{named_branch != branches.end() ? *named_branch : branches.front()};
  while (!tree.children(neck.back()).empty() && !tree.named(neck.back(), {"head"}))
    neck.push_back(tree.children(neck.back()).front());
  const int head = tree.named(neck.back(), {"head"})
                       ? neck.back()
                       : std::ranges::max(neck, {}, [&](int joint) { return tree.own_area(joint); });
  humanoid[Role::Head] = head;
  if (head != neck.front()) humanoid[Role::Neck] = neck.front();
}

void assign_trunk(const Skeleton& skeleton, const LimbPair& arms, const LimbPair& legs, Humanoid& humanoid) {
  const int chest = skeleton[arms.chains[0][0]].parent;
  int hips = skeleton[legs.chains[0][0]].parent;
  while (hips != no_joint && !skeleton.is_within(chest, hips)) hips = skeleton[hips].parent;
  humanoid[Role::Hips] = hips;
  humanoid[Role::Chest] = chest;
  for (int joint = skeleton[chest].parent; joint > hips; joint = skeleton[joint].parent) humanoid[Role::Spine] = joint;
}

Vec3 middle_of(const BodyTree& tree, const LimbPair& pair, bool at_end) {
  const auto point = [&](const std::vector<int>& chain) {
    return at_end ? tree.flesh_center(chain.back()) : tree.position(chain[0]);
  };
  return (point(pair.chains[0]) + point(pair.chains[1])) / 2.0f;
}

/// Towards the creature's left: by the names of its legs, else the way that its feet point, else glTF's +X.
Vec3 find_left(const BodyTree& tree, const LimbPair& legs, const Vec3& up) {
  const auto& [first, second] = legs.chains;
  const Vec3 towards_first = nearest_axis(tree.flesh_center(first.back()) - tree.flesh_center(second.back()));
  if (tree.named(first[0], {"l", "left"}) || tree.named(second[0], {"r", "right"})) return towards_first;
  if (tree.named(first[0], {"r", "right"}) || tree.named(second[0], {"l", "left"})) return -towards_first;
  const Vec3 ahead = glm::cross(towards_first, up);
  float lead = ahead.z;
  if (const int ankle = joint_at(first, limb_by_shape(tree, first)[2]); ankle != no_joint) {
    const float toes = glm::dot(tree.flesh_center(first.back()) - tree.position(ankle), ahead);
    if (std::abs(toes) > 0.02f * glm::distance(tree.position(ankle), tree.position(first[0]))) lead = toes;
  }
  return lead >= 0.0f ? towards_first : -towards_first;
}

/// Whether `a` is the legs and `b` the arms. Arms hang from further along the spine.
bool are_legs(const BodyTree& tree, const LimbPair& a, const LimbPair& b) {
  const Skeleton& skeleton = tree.skeleton();
  const auto leggy = [&](const LimbPair& pair) {
    return std::ranges::any_of(pair.chains[0], [&](int joint) {
      return tree.named(joint, {"leg", "upperleg", "thigh", "foot"});
    });
  };
  if (leggy(a) != leggy(b)) return leggy(a);
  const int a_root = skeleton[a.chains[0][0]].parent;
  const int b_root = skeleton[b.chains[0][0]].parent;
  if (skeleton.is_within(b_root, a_root) != skeleton.is_within(a_root, b_root))
    return skeleton.is_within(b_root, a_root);
  return middle_of(tree, a, false).y < middle_of(tree, b, false).y;
}

bool overlap(const Skeleton& skeleton, const LimbPair& a, const LimbPair& b) {
  for (const auto& one : a.chains) {
    for (const auto& other : b.chains) {
      if (skeleton.is_within(one[0], other[0]) || skeleton.is_within(other[0], one[0])) return true;
    }
  }
  return false;
}

}  // namespace

std::optional<Humanoid> find_humanoid(const Skeleton& skeleton, const Figure& figure) {
  const BodyTree tree{skeleton, figure};
  const std::vector<LimbPair> pairs = tree.limb_pairs();
  const auto other =
      std::ranges::find_if(pairs, [&](const LimbPair& pair) { return !overlap(skeleton, pair, pairs[0]); });
  if (other == pairs.end()) return std::nullopt;
  const bool legs_first = are_legs(tree, pairs[0], *other);
  const LimbPair& legs = legs_first ? pairs[0] : *other;
  const LimbPair& arms = legs_first ? *other : pairs[0];

  // An animal's legs stand across its spine; a person's carry it on.
  const Vec3 spine = direction_or(middle_of(tree, arms, false) - middle_of(tree, legs, false), Vec3{0.0f});
  const Vec3 down = direction_or(middle_of(tree, legs, true) - middle_of(tree, legs, false), Vec3{0.0f});
  if (!(glm::dot(spine, down) < -0.6f)) return std::nullopt;

  Humanoid humanoid;
  humanoid.joints.fill(no_joint);
  humanoid.up = nearest_axis(spine - down);
  const Vec3 left = find_left(tree, legs, humanoid.up);
  humanoid.forward = glm::cross(left, humanoid.up);
  for (const LimbPair* pair : {&arms, &legs}) {
    const auto& [first, second] = pair->chains;
    const bool first_is_left = glm::dot(tree.flesh_center(first[0]) - tree.flesh_center(second[0]) +
                                            tree.position(first.back()) - tree.position(second.back()),
                                        left) > 0.0f;
    const auto assign = pair == &arms ? assign_arm : assign_leg;
    assign(tree, first_is_left ? first : second, Side::Left, humanoid);
    assign(tree, first_is_left ? second : first, Side::Right, humanoid);
  }
  assign_trunk(skeleton, arms, legs, humanoid);
  assign_head(tree, arms, legs, humanoid);
  const bool whole =
      humanoid[Role::Hips] != no_joint && humanoid[Role::Head] != no_joint && humanoid.forward != Vec3{0.0f};
  return whole ? std::optional{humanoid} : std::nullopt;
}

}  // namespace gambol::anim
