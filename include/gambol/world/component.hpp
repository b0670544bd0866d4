#pragma once

#include <memory>

#include "gambol/core/hash.hpp"

namespace gambol::world {

class Linker;
class World;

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

}  // namespace gambol::world
