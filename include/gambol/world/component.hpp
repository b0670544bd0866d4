#pragma once

#include <cassert>
#include <cstdint>
#include <memory>
#include <span>
#include <utility>
#include <vector>

#include "gambol/core/hash.hpp"

namespace gambol::world {

class Linker;
class World;

/// Identifies a C++ type at run time.
using TypeKey = const void*;
template <class T>
inline constexpr char type_marker = 0;
template <class T>
constexpr TypeKey type_key() {
  return &type_marker<T>;
}

/// Finds things by the C++ type that they belong to, in a step or two.
template <class Item>
class ByType {
 public:
  void add(TypeKey key, Item& item) {
    if (2 * ++count_ > slots_.size()) {
      for (const Slot& slot : std::exchange(slots_, std::vector<Slot>(4 * slots_.size()))) {
        if (slot.key != nullptr) slots_[place_of(slot.key)] = slot;
      }
    }
    slots_[place_of(key)] = {key, &item};
  }

  Item& operator[](TypeKey key) const {
    Item* item = slots_[place_of(key)].item;
    assert(item != nullptr && "register the type first");
    return *item;
  }

 private:
  struct Slot {
    TypeKey key = nullptr;
    Item* item = nullptr;
  };

  std::size_t place_of(TypeKey key) const {
    // The markers are spread through the program's constants, at every alignment.
    std::size_t place = reinterpret_cast<std::uintptr_t>(key) * 0x9e3779b97f4a7c15U >> 40U;
    for (;; ++place) {
      const TypeKey found = slots_[place &= slots_.size() - 1].key;
      if (found == key || found == nullptr) return place;
    }
  }

  std::vector<Slot> slots_ = std::vector<Slot>(256);
  std::size_t count_ = 0;
};

/// The base of every component. A component adds its state, a `static constexpr std::string_view name` for files and
/// Lua, and whichever of these functions it needs; none is virtual.
///
/// Its Def is the constant part, shared by a whole prefab. That has a field list too, which reads its TOML table,
/// and may have a `void link(Linker&)` to load what it names.
template <class DefType>
struct Component {
  using Def = DefType;

  Entity entity;
  const Def* def = nullptr;

  /// Lists the state: all that a later tick depends on.
  void visit_fields(FieldVisitor& /*visit*/) {}
  /// Sets the first state. Not called on loading.
  void on_spawn(World& /*world*/) {}
  /// Makes what follows from the state, such as a physics body: after spawning, loading, and returning to a room.
  void on_attach(World& /*world*/) {}
  void on_detach(World& /*world*/) {}
  /// The entity is about to be destroyed, and is still whole. This may spawn and destroy, and so move the component.
  void on_destroy(World& /*world*/) {}
  /// The entity has jumped to a new place. Forget whatever trailed it.
  void on_teleport(World& /*world*/) {}
  /// A script has set a field.
  void on_change(World& /*world*/) {}
  /// Adds results that are not state, such as a pose, so that a difference in them shows in the world's hash.
  void hash_results(Hasher& /*hasher*/) const {}
};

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

}  // namespace gambol::world
