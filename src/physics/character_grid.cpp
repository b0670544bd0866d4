#include "character_grid.hpp"

#include <algorithm>
#include <utility>

namespace gambol::physics {

void CharacterGrid::add(const Entry& entry) {
  if (2 * ++count_ > side_ * side_) {
    side_ *= 2;
    heads_.assign(static_cast<std::size_t>(side_) * side_, none);
    for (std::uint32_t index = 0; index < nodes_.size(); ++index) {
      if (nodes_[index].bucket != none) link(index);
    }
  }
  const BodyId body = entry.rod.owner.body;
  if (nodes_.size() <= body.index) nodes_.resize(body.index + 1);
  nodes_[body.index].entry = entry;
  blocked_layers_ |= entry.blocks;
  link(body.index);
  move(body, entry.rod.from, entry.rod.to);
}

void CharacterGrid::remove(BodyId body) {
  unlink(body.index);
  nodes_[body.index] = {};
  --count_;
}

void CharacterGrid::move(BodyId body, const Vec3& from, const Vec3& to) {
  Node& node = nodes_[body.index];
  node.entry.rod.from = from;
  node.entry.rod.to = to;
  reach_m_ = std::max(reach_m_, node.entry.rod.radius_m + std::max(std::abs(to.x - from.x), std::abs(to.z - from.z)));
  if (bucket_of(cell_at(from)) == node.bucket) return;
  unlink(body.index);
  link(body.index);
}

void CharacterGrid::link(std::uint32_t index) {
  Node& node = nodes_[index];
  node.bucket = bucket_of(cell_at(node.entry.rod.from));
  node.next = std::exchange(heads_[node.bucket], index);
}

void CharacterGrid::unlink(std::uint32_t index) {
  std::uint32_t* before = &heads_[nodes_[index].bucket];
  while (*before != index) before = &nodes_[*before].next;
  *before = nodes_[index].next;
}

}  // namespace gambol::physics
