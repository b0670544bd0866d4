#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "gambol/anim/skeleton.hpp"

namespace gambol::anim {

inline constexpr std::size_t joint_bit_count = 64;

/// A joint's place in a set of joints. In a large skeleton, several share one.
inline std::uint64_t joint_bit(int joint) {
  return std::uint64_t{1} << static_cast<std::size_t>(joint) % joint_bit_count;
}

/// How to take a skeleton from local to model space, a whole block at a time.
///
/// A step puts each joint of a block under one of its ancestors. If that ancestor is in an earlier block, the joint is
/// done. If it is in the same block, the joint is now relative to whatever the ancestor was relative to, so a chain of
/// eight takes three steps.
struct Hierarchy {
  struct Step {
    using Columns = std::array<std::int32_t, block_joints>;
    static constexpr std::int32_t waits = -1;

    /// The ancestors lie in two blocks, and are gathered into one by taking each column from either.
    std::array<std::uint32_t, 2> sources{};
    Columns source_of_column{};
    Columns ancestor_column{};  ///< For each joint, or `waits`.
    std::uint32_t block = 0;
    bool is_first = false;  ///< Of its block, whose joints are still in the local pose.
  };

  std::vector<Step> steps;
  std::vector<std::uint64_t> subtree_bits;  ///< For each joint, the joint_bit() of it and of all below it.
};

Hierarchy plan_hierarchy(std::span<const JointDef> joints);

}  // namespace gambol::anim
