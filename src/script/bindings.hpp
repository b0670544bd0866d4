#pragma once

#include <utility>

#include "gambol/world/world.hpp"
#include "sandbox.hpp"

namespace gambol::script {

/// Shows a world to Lua: the global `game`, entities, and their components.
class Bindings {
 public:
  /// The sandbox must not run once this is gone.
  explicit Bindings(Sandbox& sandbox);

  /// With none, as while a script loads, any use of the world is an error.
  void set_world(world::World* world) { world_ = world; }
  world::World& world() const;
  /// While it is false, whatever would change the world is an error.
  void set_writable(bool writable) { writable_ = writable; }
  /// The same, for the time of an action's `refusal`. Returns what it was.
  bool set_asking(bool asking) { return std::exchange(asking_, asking); }

  /// Copies back each `state` table that Lua has had since the last call.
  void store_states(lua_State* lua) const;

  /// Pushes an event as one table, with its `type`.
  static void push_event(lua_State* lua, const world::Event& event);

 private:
  void require_writable(std::string_view what) const;
  bool push_call(lua_State* lua, std::string_view name);
  int run_call(lua_State* lua, const world::Call& call) const;
  void push_state(lua_State* lua, Entity entity) const;
  Value& state_of(Entity entity) const;
  Entity living(lua_State* lua, std::string_view key) const;
  [[noreturn]] void refuse_key(std::string_view owner, std::string_view key, std::vector<std::string> known) const;

  int get_game_field(lua_State* lua);
  static int set_game_field(lua_State* lua);
  int get_entity_field(lua_State* lua);
  int set_entity_field(lua_State* lua) const;
  int get_component_field(lua_State* lua) const;
  int set_component_field(lua_State* lua) const;

  world::World* world_ = nullptr;
  bool writable_ = true;
  bool asking_ = false;
};

}  // namespace gambol::script
