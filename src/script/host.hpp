#pragma once

#include <functional>
#include <optional>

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
  struct Loaded {
    NameMap<Handler> handlers;  ///< By their names without "on_".
    std::optional<Handler> refusal;
  };

  Result<const Loaded*> load(const ScriptDef& def);

  void begin_tick() { sandbox_.refill(); }
  /// Runs an entity's handler for an event, or for "tick", if it has one. An error stops the world.
  void call(Entity entity, std::string_view type, const world::Event* event = nullptr);
  /// Runs an action's handler, if it has one, as `handler(entity, run, extra)`, and keeps what it does to `run`.
  /// `take_answer` gets what it returns, and may throw a CallError.
  void call_action(const ScriptDef& def, std::string_view type, Entity entity, Value& run, const Value& extra,
                   const std::function<void(const Value&)>& take_answer = {});
  /// Runs an action's `refusal`, which may only look at the world.
  std::optional<std::string> ask_refusal(const ScriptDef& def, Entity entity, const Value& arguments);
  /// Looks for state that the handlers since the last call have hidden.
  void check_handlers();

 private:
  /// These two give null if there is nothing to run, as after any error.
  const Loaded* load_or_fail(const ScriptDef& def);
  const Handler* find_handler(const ScriptDef& def, std::string_view type);
  /// `work` finds the handler and the entity on the stack, and makes the call.
  void run_handler(const Handler& handler, Entity entity, const std::function<void(lua_State*)>& work);

  int require(lua_State* lua, const std::string& path);
  int print(lua_State* lua) const;

  world::World* world_;
  Sandbox sandbox_;
  Bindings bindings_;
  NameMap<Loaded> loaded_;  // By file.
  const ScriptDef* loading_ = nullptr;
  int depth_ = 0;
  bool unchecked_ = false;
};

Host& host_of(world::World& world);

/// Gathers a script's sources and loads it once, to report its faults. Only the names and places of what it gives
/// are of use, since the host that loaded it is gone.
std::optional<Host::Loaded> try_script(ScriptDef& def, world::Linker& linker);

}  // namespace gambol::script
