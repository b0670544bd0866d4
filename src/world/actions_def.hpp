#pragma once

#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "gambol/actions/set.hpp"
#include "gambol/world/action_entries.hpp"
#include "gambol/world/actions.hpp"
#include "gambol/world/linker.hpp"

namespace gambol::world {

/// How a control works an action.
enum class ActionMode : std::uint8_t { Press, Hold, Toggle, WhileHeld, Auto };
std::span<const std::string_view> enum_names(ActionMode /*unused*/);

/// One entry of a prefab's `actions` table.
struct ActionDef {
  std::string name;
  Registry::ActionKind kind;
  std::shared_ptr<void> settings;
  actions::Rules rules;
  std::string control_name;
  input::ControlBits control = 0;
  ActionMode mode = ActionMode::Press;
  bool locked = false;  ///< See unlocks.hpp.

  /// What every action that is made from it has in common. The first fills it in.
  struct Blank {
    std::once_flag filled;
    Value arguments, state;
  };
  std::shared_ptr<Blank> blank = std::make_shared<Blank>();

  /// The keys that every kind has.
  void visit_fields(FieldVisitor& visit);
};

struct ActionsDef {
  NameMap<Value> tables;           ///< As written. Which keys an entry may have depends on its kind.
  std::vector<ActionDef> entries;  ///< Set by link(), in the order of their names.
  bool has_automatic = false;      ///< Whether any starts by itself.
  std::vector<const ActionGate*> gates;

  void visit_fields(FieldVisitor& visit) { visit.walk(tables); }
  void link(Linker& linker);

  /// Null if there is none of that name.
  const ActionDef* find(std::string_view name) const;
};

/// Empty if it has no `actions` table.
std::span<const ActionDef> actions_of(const Prefab& prefab);

}  // namespace gambol::world
