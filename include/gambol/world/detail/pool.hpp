#pragma once

#include <span>
#include <vector>

#include "gambol/world/component.hpp"

namespace gambol::world::detail {

enum class Hook : std::uint8_t { Spawn, Attach, Detach, Destroy, Teleport, Change };

/// The components of one type in a world, in the order that their entities were made.
class AnyPool {
 public:
  virtual ~AnyPool() = default;

  virtual void add(Entity entity, const void* def) = 0;
  /// The component can no longer be found, but keeps its place until sweep(), so that a loop over them is safe.
  virtual void remove(Entity entity) = 0;
  virtual void sweep() = 0;
  /// These two need the entity to have the component.
  virtual void visit(Entity entity, FieldVisitor& visitor) = 0;
  virtual void call(Hook hook, World& world, Entity entity) = 0;
  virtual void hash(Hasher& hasher) const = 0;

  bool has(Entity entity) const {
    return entity.index < places_.size() && places_[entity.index].entity == entity && entity;
  }

 protected:
  struct Place {
    Entity entity;
    std::uint32_t position = 0;
  };
  std::vector<Place> places_;  // By entity index.
};

template <class C>
class Pool final : public AnyPool {
 public:
  std::span<C> items() { return items_; }
  C* find(Entity entity) { return has(entity) ? &items_[places_[entity.index].position] : nullptr; }

  void add(Entity entity, const void* def) override {
    if (places_.size() <= entity.index) places_.resize(entity.index + 1);
    places_[entity.index] = {entity, static_cast<std::uint32_t>(items_.size())};
    C& component = items_.emplace_back();
    component.entity = entity;
    component.def = static_cast<const typename C::Def*>(def);
  }

  void remove(Entity entity) override {
    if (!has(entity)) return;
    places_[entity.index] = {};
    needs_sweep_ = true;
  }

  void sweep() override {
    if (!needs_sweep_) return;
    needs_sweep_ = false;
    std::erase_if(items_, [&](const C& component) { return !has(component.entity); });
    for (std::uint32_t i = 0; i < items_.size(); ++i) places_[items_[i].entity.index].position = i;
  }

  void visit(Entity entity, FieldVisitor& visitor) override { visitor.walk(*find(entity)); }

  void call(Hook hook, World& world, Entity entity) override {
    C& component = *find(entity);
    switch (hook) {
      case Hook::Spawn: return component.on_spawn(world);
      case Hook::Attach: return component.on_attach(world);
      case Hook::Detach: return component.on_detach(world);
      case Hook::Destroy: return component.on_destroy(world);
      case Hook::Teleport: return component.on_teleport(world);
      case Hook::Change: return component.on_change(world);
    }
  }

  void hash(Hasher& hasher) const override {
    for (const C& component : items_) {
      hasher.add(component);
      component.hash_results(hasher);
    }
  }

 private:
  std::vector<C> items_;
  bool needs_sweep_ = false;
};

}  // namespace gambol::world::detail
