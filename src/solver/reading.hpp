#pragma once

#include "gambol/world/world.hpp"

/// Reading a game, also where a mechanic keeps its types to itself.
namespace gambol::solver {

/// The keys of a prefab's component, as a table. Null if it has no such component.
Value definition_of(const world::GameDef& game, const world::Prefab& prefab, std::string_view component);
/// The fields of an entity's component, likewise.
Value state_of(world::World& world, Entity entity, std::string_view component);
bool has_component(const world::World& world, Entity entity, std::string_view component);

/// `fallback` if it is no text.
std::string text_of(const Value& value, std::string_view fallback = {});
/// Such as "3.5, 0, -2".
std::string place_text(const Vec3& place);

/// One of the player's actions that a control works.
struct Binding {
  std::string action;
  input::ControlBits control = 0;
  bool held = false;  ///< It lasts while the control is down.
  bool locked = false;
  Value keys;  ///< As written.
};

/// The player's, by kind of action.
NameMap<Binding> bindings_of(const world::GameDef& game);

}  // namespace gambol::solver
