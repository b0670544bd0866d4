#pragma once

#include <string>
#include <vector>

#include "gambol/world/entities.hpp"

namespace gambol::world::detail {

/// What one of a level's placements was when the world last saw it, and the entity that it became.
struct Placed {
  std::string kind;  ///< Prefab::name.
  Transform transform;
  Entity entity;  ///< It may have been destroyed since.

  void visit_fields(FieldVisitor& visit) {
    visit("kind", kind);
    visit("transform", transform);
    visit("entity", entity);
  }
};

/// The slots of a world's entities, in every room.
class EntityTable {
 public:
  /// The reference is good until the next call.
  EntityInfo& create();
  /// The entity is gone at once, but its slot and name last until release(), so that this tick's events can name it.
  void destroy(Entity entity);
  void release();

  /// Null if it has been destroyed.
  EntityInfo* find(Entity entity) { return holds(entity) ? &slots_[entity.index] : nullptr; }
  const EntityInfo* find(Entity entity) const { return holds(entity) ? &slots_[entity.index] : nullptr; }
  /// The name that it has, or had at the end of the last tick. Null if that is forgotten.
  const std::string* last_name(Entity entity) const;
  /// Oldest first.
  std::vector<EntityInfo*> in_order();

  /// The slots without their entities, which put() then brings back one by one.
  void visit_fields(FieldVisitor& visit);
  /// False if its handle is not that of a slot in use and still empty.
  bool put(EntityInfo info);
  /// Frees the slots in use that put() has not filled. False if the saved slots contradict each other.
  bool finish_restore();

 private:
  bool holds(Entity entity) const {
    return entity.index < slots_.size() && slots_[entity.index].id == entity && slots_[entity.index].prefab != nullptr;
  }

  std::vector<EntityInfo> slots_;  // One with no prefab is not in use.
  std::vector<std::uint32_t> generations_;
  std::vector<std::uint32_t> free_;
  std::vector<std::uint32_t> destroyed_;
  std::int64_t next_serial_ = 0;
};

}  // namespace gambol::world::detail
