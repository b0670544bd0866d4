#include "limbs.hpp"

#include <algorithm>
#include <cmath>

#include "gambol/core/text.hpp"

namespace gambol::anim {
namespace {

constexpr std::size_t most_children_compared = 32;

bool about_equal(float a, float b, float slack) { return std::abs(a - b) <= slack * std::max(a, b); }

}  // namespace

BodyTree::BodyTree(const Skeleton& skeleton, const Figure& figure)
    : skeleton_(skeleton),
      figure_(figure),
      children_(skeleton.size()),
      area_(skeleton.size()),
      reach_(skeleton.size()) {
  for (int joint = static_cast<int>(skeleton.size()) - 1; joint >= 0; --joint) {
    area_[joint] += own_area(joint);
    if (area_[joint] == 0.0f) continue;
    // The last bone of a limb ends at no joint, but its flesh lies about halfway along it.
    if (children_[joint].empty()) reach_[joint] = 2 * glm::distance(position(joint), flesh_center(joint));
    std::ranges::stable_sort(children_[joint], std::greater{}, [&](int child) { return area_[child]; });
    const int parent = skeleton[joint].parent;
    if (parent == no_joint) continue;
    children_[parent].push_back(joint);
    area_[parent] += area_[joint];
    reach_[parent] = std::max(reach_[parent], reach_[joint] + glm::distance(position(joint), position(parent)));
  }
}

bool BodyTree::named(int joint, std::initializer_list<std::string_view> words) const {
  const std::vector<std::string> own = name_words(skeleton_[joint].name);
  for (std::size_t i = 0; i < own.size(); ++i) {
    const std::string joined = i + 1 < own.size() ? own[i] + own[i + 1] : own[i];
    if (std::ranges::any_of(words, [&](std::string_view word) { return word == own[i] || word == joined; }))
      return true;
  }
  return false;
}

std::vector<int> BodyTree::chain(int joint) const {
  std::vector<int> joints{joint};
  while (!children_[joints.back()].empty()) {
    const int parent = joints.back();
    joints.push_back(std::ranges::max(children_[parent], {}, [&](int child) {
      return reach_[child] + glm::distance(position(child), position(parent));
    }));
  }
  return joints;
}

bool BodyTree::mirrored(int a, int b) const {
  const Vec3 parent = position(skeleton_[a].parent);
  const float offset_a = glm::distance(position(a), parent);
  const float offset_b = glm::distance(position(b), parent);
  return about_equal(reach_[a], reach_[b], 0.25f) && std::abs(offset_a - offset_b) <= 0.05f * (reach_[a] + offset_a) &&
         about_equal(area_[a], area_[b], 0.8f);
}

float BodyTree::limb_score(const std::vector<int>& chain) const {
  const auto any_named = [&](std::initializer_list<std::string_view> words) {
    return std::ranges::any_of(chain, [&](int joint) { return named(joint, words); });
  };
  // Names tell limbs from wings, plaits and coat tails, which can be longer.
  const bool limb = any_named({"arm", "upperarm", "hand", "leg", "upperleg", "thigh", "foot"});
  const bool trunk = any_named({"head", "neck"});
  return reach_[chain[0]] * std::sqrt(area_[chain[0]]) * (limb ? 10.0f : 1.0f) * (trunk ? 0.0f : 1.0f);
}

std::vector<LimbPair> BodyTree::limb_pairs() const {
  std::vector<LimbPair> pairs;
  for (const std::vector<int>& siblings : children_) {
    const std::size_t count = std::min(siblings.size(), most_children_compared);
    for (std::size_t i = 0; i < count; ++i) {
      for (std::size_t j = i + 1; j < count; ++j) {
        if (!mirrored(siblings[i], siblings[j])) continue;
        LimbPair pair{{chain(siblings[i]), chain(siblings[j])}};
        // A spine can be as long as a leg, but only true twins match this closely.
        const float mismatch = std::abs(reach_[siblings[i]] - reach_[siblings[j]]) / (reach_[siblings[i]] + 1e-20f) +
                               std::abs(area_[siblings[i]] - area_[siblings[j]]) / area_[siblings[i]];
        pair.score = std::min(limb_score(pair.chains[0]), limb_score(pair.chains[1])) / (1.0f + 10.0f * mismatch);
        if (pair.score > 0.0f) pairs.push_back(std::move(pair));
      }
    }
  }
  std::ranges::stable_sort(pairs, std::greater{}, &LimbPair::score);
  return pairs;
}

}  // namespace gambol::anim
