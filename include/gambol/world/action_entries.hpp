#pragma once

#include <optional>
#include <string>

#include "gambol/world/actions.hpp"

/// For mechanics that oversee an entity's actions, and do not just perform one.
namespace gambol::world {

/// One entry of a prefab's `actions` table. It lasts as long as the prefab.
struct ActionEntry {
  std::string_view name;
  std::string_view kind;
  const void* erased_settings = nullptr;  ///< Internal.

  /// Null unless it is of A's kind.
  template <class A>
  const typename A::Settings* settings() const {
    return kind == A::kind ? static_cast<const typename A::Settings*>(erased_settings) : nullptr;
  }
};

/// In the order of their names. Actions link last, so a component asks from Linker::check_when_loaded().
recycling::Vector<ActionEntry> action_entries(const Prefab& prefab);

/// Why start_action() would fail now. It sends no event.
std::optional<std::string> why_not(World& world, Entity entity, std::string_view name, const Value& arguments = {});

/// Cancels all that the entity is doing, and empties its stack.
void cancel_actions(World& world, Entity entity);

/// An extension of the registry that can refuse every action of an entity, as while it is stunned.
struct ActionGate {
  std::optional<std::string> (*refusal)(const World& world, Entity entity);
};

}  // namespace gambol::world
