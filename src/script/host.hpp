#pragma once

#include <map>

#include "bindings.hpp"
#include "gambol/script/script.hpp"

namespace gambol::script {

/// Runs the scripts of one world. It has no state of its own: a script is loaded when first needed, and is constant.
class Host {
 public:
  /// With no world it can only load scripts.
  explicit Host(world::World* world);

  struct Handler {
    int function;  ///< In Lua's registry.
    Location where;
  };
  using Handlers = NameMap<Handler>;  ///< By their names without "on_".

  Result<const Handlers*> load(const ScriptDef& def);

  void begin_tick() { sandbox_.refill(); }
  /// Runs an entity's handler for an event, or for "tick", if it has one. An error stops the world.
  void call(Entity entity, std::string_view type, const world::Event* event = nullptr);
  /// Looks for state that the handlers since the last call have hidden.
  void check_handlers();

 private:
  int require(lua_State* lua, const std::string& path);
  int print(lua_State* lua) const;

  world::World* world_;
  Sandbox sandbox_;
  Bindings bindings_;
  std::map<std::string, Handlers, std::less<>> loaded_;  // By file.
  const ScriptDef* loading_ = nullptr;
  int depth_ = 0;
  bool unchecked_ = false;
};

}  // namespace gambol::script
