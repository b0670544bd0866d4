#include "balance.hpp"

#include <utility>

#include <BulletCollision/BroadphaseCollision/btDbvt.h>

namespace gambol::physics {
namespace {

float half_area(const btDbvtVolume& box) {
  const btVector3 size = box.Lengths();
  return size.x() * size.y() + size.y() * size.z() + size.z() * size.x();
}

/// Swaps one child with a child of the other. The node's own box stays as it is.
void rotate(btDbvtNode& node) {
  btDbvtNode** lowered = nullptr;
  btDbvtNode** raised = nullptr;
  btDbvtVolume best_box;
  float best_gain = 0.0f;
  for (const int side : {0, 1}) {
    btDbvtNode& branch = *node.childs[side];
    if (branch.isleaf()) continue;
    for (const int twig : {0, 1}) {
      btDbvtVolume box;
      Merge(node.childs[1 - side]->volume, branch.childs[1 - twig]->volume, box);
      const float gain = half_area(branch.volume) - half_area(box);
      if (gain <= best_gain) continue;
      best_gain = gain;
      best_box = box;
      lowered = &node.childs[1 - side];
      raised = &branch.childs[twig];
    }
  }
  if (raised == nullptr) return;
  (*raised)->parent->volume = best_box;
  std::swap((*raised)->parent, (*lowered)->parent);
  std::swap(*raised, *lowered);
}

}  // namespace

void balance_above(btDbvtNode& leaf) {
  for (btDbvtNode* node = leaf.parent; node != nullptr; node = node->parent) rotate(*node);
}

}  // namespace gambol::physics
