#pragma once

#include <memory>
#include <string>

#include "gambol/world/linker.hpp"

namespace gambol::script {

/// A Lua file that returns a table of handlers; see docs/scripting.md.
struct ScriptDef {
  std::string file;
  Value state = Value::table();  ///< What each entity's state starts as.

  /// Internal, and set by link(): the file, and all that it requires, by their paths in the game.
  NameMap<std::shared_ptr<const world::LoadedFile>> sources;

  void visit_fields(FieldVisitor& visit) {
    visit("file", file);
    visit("state", state);
  }
  void link(world::Linker& linker);
};

struct Script : world::Component<ScriptDef> {
  static constexpr std::string_view name = "script";

  /// Lua's `self.state`. It is kept here, not in Lua, so that a snapshot holds it.
  Value state = Value::table();
  /// The keys that it has had from the prefab, to tell one that is new since a save from one that was set to nil.
  std::vector<std::string> first_keys;

  void visit_fields(FieldVisitor& visit) {
    visit("state", state);
    visit("first_keys", first_keys);
  }
  void on_attach(world::World& world);
};

/// Adds the script component, the `script` kind of action, and what runs them.
void register_parts(world::Registry& registry);

}  // namespace gambol::script
