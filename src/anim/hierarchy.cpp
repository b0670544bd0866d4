#include "hierarchy.hpp"

#include <algorithm>

namespace gambol::anim {
namespace {

/// For each joint of a block, the ancestor to which it is relative so far.
using Ancestors = std::array<int, block_joints>;

/// Serves every joint whose ancestor finds room in the step's sources. The first that needs it always does.
Hierarchy::Step plan_step(std::uint32_t block, Ancestors& ancestors) {
  Hierarchy::Step step{.sources = {block, block}, .block = block};
  step.ancestor_column.fill(Hierarchy::Step::waits);
  const Ancestors before = ancestors;
  std::array<bool, block_joints> column_taken{};
  std::int32_t source_count = 0;
  for (std::size_t joint = 0; joint < block_joints; ++joint) {
    if (before[joint] == no_joint) continue;
    const auto home = static_cast<std::uint32_t>(before[joint] / block_joints);
    const auto column = static_cast<std::int32_t>(before[joint] % block_joints);
    std::int32_t source = 0;
    while (source < source_count && step.sources[source] != home) ++source;
    if (source == std::ssize(step.sources)) continue;
    if (column_taken[column] && step.source_of_column[column] != source) continue;

    source_count = std::max(source_count, source + 1);
    column_taken[column] = true;
    step.sources[source] = home;
    step.source_of_column[column] = source;
    step.ancestor_column[joint] = column;
    ancestors[joint] = home == block ? before[column] : no_joint;
  }
  return step;
}

}  // namespace

Hierarchy plan_hierarchy(std::span<const JointDef> joints) {
  Hierarchy hierarchy;
  for (std::size_t first = 0; first < joints.size(); first += block_joints) {
    Ancestors ancestors{};
    for (std::size_t i = 0; i < block_joints; ++i)
      ancestors[i] = first + i < joints.size() ? joints[first + i].parent : no_joint;
    const auto block = static_cast<std::uint32_t>(first / block_joints);
    hierarchy.steps.emplace_back(plan_step(block, ancestors)).is_first = true;
    while (std::ranges::max(ancestors) != no_joint) hierarchy.steps.push_back(plan_step(block, ancestors));
  }

  hierarchy.subtree_bits.resize(joints.size());
  for (int joint = static_cast<int>(joints.size()); joint-- > 0;) {
    hierarchy.subtree_bits[joint] |= joint_bit(joint);
    if (joints[joint].parent != no_joint) hierarchy.subtree_bits[joints[joint].parent] |= hierarchy.subtree_bits[joint];
  }
  return hierarchy;
}

}  // namespace gambol::anim
