#include <algorithm>

#include "gambol/world/detail/entity_table.hpp"

namespace gambol::world {

void EntityInfo::visit_fields(FieldVisitor& visit) {
  visit("id", id);
  visit("name", name);
  visit("serial", serial, {0.0, 1e12});
  visit("tags", tags);
  visit("transform", transform);
  visit("home", home);
  visit("teleports", teleports, {0.0, 1e15});
  visit("room", room);
  visit("components", stored);
}

EntityInfo& detail::EntityTable::create() {
  if (free_.empty()) {
    free_.push_back(static_cast<std::uint32_t>(slots_.size()));
    slots_.emplace_back();
    generations_.push_back(0);
  }
  const std::uint32_t index = free_.back();
  free_.pop_back();
  return slots_[index] = {.id = {index, ++generations_[index]}, .serial = next_serial_++};
}

void detail::EntityTable::destroy(Entity entity) {
  slots_[entity.index].prefab = nullptr;
  destroyed_.push_back(entity.index);
}

void detail::EntityTable::release() {
  free_.insert(free_.end(), destroyed_.begin(), destroyed_.end());
  destroyed_.clear();
}

const std::string* detail::EntityTable::last_name(Entity entity) const {
  const bool known = entity && entity.index < slots_.size() && slots_[entity.index].id == entity;
  return known ? &slots_[entity.index].name : nullptr;
}

std::vector<EntityInfo*> detail::EntityTable::in_order() {
  std::vector<EntityInfo*> used;
  for (EntityInfo& slot : slots_) {
    if (slot.prefab != nullptr) used.push_back(&slot);
  }
  std::ranges::sort(used, {}, [](const EntityInfo* info) { return std::pair{info->serial, info->id}; });
  return used;
}

void detail::EntityTable::visit_fields(FieldVisitor& visit) {
  visit("generations", generations_, {0.0, 4e9});
  visit("free", free_);
  visit("next_serial", next_serial_, {0.0, 1e12});
}

bool detail::EntityTable::put(EntityInfo info) {
  slots_.resize(generations_.size());
  const Entity id = info.id;
  if (!id || id.index >= slots_.size() || generations_[id.index] != id.generation || slots_[id.index].id) return false;
  slots_[id.index] = std::move(info);
  return true;
}

bool detail::EntityTable::finish_restore() {
  slots_.resize(generations_.size());
  std::vector<bool> is_free(slots_.size());
  for (const std::uint32_t index : free_) {
    if (index >= slots_.size() || is_free[index] || slots_[index].id) return false;
    is_free[index] = true;
  }
  for (std::uint32_t index = 0; index < slots_.size(); ++index) {
    if (!is_free[index] && slots_[index].prefab == nullptr) free_.push_back(index);
  }
  return true;
}

}  // namespace gambol::world
