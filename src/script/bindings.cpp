#include "bindings.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "frozen.hpp"
#include "gambol/core/one_field.hpp"
#include "gambol/core/text.hpp"
#include "gambol/script/script.hpp"
#include "gambol/world/game_state.hpp"
#include "values.hpp"

namespace gambol::script {
namespace {

using world::World;

constexpr const char* component_type = "component";
constexpr const char* calls_table = "gambol.calls";
constexpr const char* states_table = "gambol.states";  // By entity; the null one stands for the game.
constexpr const char* refusal_fix = "a refusal may only look, so move this into on_begin";
constexpr std::int64_t call_cost = 40;

struct ComponentRef {
  Entity entity;
  std::size_t type;
};

template <class Getter>
struct Property {
  std::string_view name;
  Getter* get;
};

constexpr auto game_properties = std::to_array<Property<Value(const World&)>>({
    {"tick", [](const World& world) -> Value { return world.tick(); }},
    {"time_s", [](const World& world) -> Value { return static_cast<double>(world.tick()) / world::ticks_per_second; }},
    {"player", [](const World& world) -> Value { return world.player(); }},
    {"room", [](const World& world) -> Value { return world.room().name; }},
    {"outcome", [](const World& world) { return to_value(world.outcome()); }},
});

constexpr auto entity_properties = std::to_array<Property<Value(const world::EntityInfo&)>>({
    {"prefab", [](const world::EntityInfo& info) -> Value { return info.prefab->name; }},
    {"position", [](const world::EntityInfo& info) -> Value { return info.transform.position; }},
    {"forward", [](const world::EntityInfo& info) -> Value { return info.transform.rotation * z_axis; }},
    {"yaw_deg", [](const world::EntityInfo& info) -> Value { return to_degrees(yaw_of(info.transform.rotation)); }},
});

template <class Items>
auto find_named(const Items& items, std::string_view name) {
  const auto match = std::ranges::find_if(items, [&](const auto& item) { return item.name == name; });
  return match != items.end() ? &*match : nullptr;
}

int give(lua_State* lua, const Value& value) {
  push_value(lua, value);
  return 1;
}

FieldWalk state_walk(World& world, const ComponentRef& ref) {
  if (!world.pool(ref.type).has(ref.entity))
    throw CallError{"this component's entity has been destroyed", "test its .alive first"};
  return [&](FieldVisitor& visit) { world.pool(ref.type).visit(ref.entity, visit); };
}

FieldWalk def_walk(const World& world, const ComponentRef& ref) {
  const auto& part = *std::ranges::find(world.info(ref.entity).prefab->parts, ref.type, &world::Prefab::Part::type);
  return [&](FieldVisitor& visit) { world.game().registry.components()[part.type].visit_def(part.def.get(), visit); };
}

int draw_random(lua_State* lua, Random& random) {
  if (lua_gettop(lua) == 0) return give(lua, random.unit());
  const lua_Integer low = lua_gettop(lua) > 1 ? luaL_checkinteger(lua, 1) : 1;
  const lua_Integer high = luaL_checkinteger(lua, std::min(lua_gettop(lua), 2));
  if (low > high)
    throw CallError{fmt::format("there is no number from {} to {}", low, high), "put the lower one first"};
  return give(lua, random.integer(low, high));
}

}  // namespace

Bindings::Bindings(Sandbox& sandbox) {
  [[maybe_unused]] const auto opened = sandbox.protect([&](lua_State* lua) {
    luaL_newmetatable(lua, component_type);
    Sandbox::set_function(lua, "__index", std::bind_front(&Bindings::get_component_field, this));
    Sandbox::set_function(lua, "__newindex", std::bind_front(&Bindings::set_component_field, this));

    lua_pushlightuserdata(lua, nullptr);
    luaL_newmetatable(lua, "entity");
    Sandbox::set_function(lua, "__index", std::bind_front(&Bindings::get_entity_field, this));
    Sandbox::set_function(lua, "__newindex", std::bind_front(&Bindings::set_entity_field, this));
    Sandbox::set_function(lua, "__tostring", [this](lua_State* caller) {
      const Entity entity = to_entity(caller, 1);
      return give(caller, world().exists(entity) ? world().info(entity).name : "a destroyed entity");
    });
    lua_setmetatable(lua, -2);

    lua_newuserdatauv(lua, 0, 0);
    luaL_newmetatable(lua, "game");
    Sandbox::set_function(lua, "__index", std::bind_front(&Bindings::get_game_field, this));
    Sandbox::set_function(lua, "__newindex", set_game_field);
    lua_setmetatable(lua, -2);
    lua_setglobal(lua, "game");

    lua_getglobal(lua, "math");
    Sandbox::set_function(lua, "random", [this](lua_State* caller) {
      require_writable("math.random");
      return draw_random(caller, world().random());
    });
  });
  assert(opened);
}

World& Bindings::world() const {
  if (world_ == nullptr)
    throw CallError{"the game cannot be used while a script loads", "move this into a handler, such as on_spawned"};
  return *world_;
}

void Bindings::require_writable(std::string_view what) const {
  if (asking_) throw CallError{fmt::format("{} would change the game", what), refusal_fix};
  if (!writable_)
    throw CallError{fmt::format("{} would change the game, and a playtest may only use the controls", what),
                    "move it into setup()"};
}

void Bindings::refuse_key(std::string_view owner, std::string_view key, std::vector<std::string> known) const {
  std::ranges::copy(names_of(world().game().registry.calls()), std::back_inserter(known));
  known.emplace_back("state");
  throw CallError{fmt::format("{} has no '{}'", owner, key),
                  suggest_name(key, known, "values of your own belong in its .state")};
}

void Bindings::push_event(lua_State* lua, const world::Event& event) {
  push_value(lua, event.fields.as<Value::Table>() != nullptr ? event.fields : Value::table());
  push_value(lua, event.type);
  lua_setfield(lua, -2, "type");
}

bool Bindings::push_call(lua_State* lua, std::string_view name) {
  const world::Call* call = find_named(world().game().registry.calls(), name);
  if (call == nullptr) return false;
  luaL_getsubtable(lua, LUA_REGISTRYINDEX, calls_table);
  if (lua_rawgetp(lua, -1, call) != LUA_TNIL) return true;
  Sandbox::push_function(lua, [this, call](lua_State* caller) { return run_call(caller, *call); });
  lua_pushvalue(lua, -1);
  lua_rawsetp(lua, -4, call);
  return true;
}

int Bindings::run_call(lua_State* lua, const world::Call& call) const {
  if (call.effect == world::Call::Effect::Changes) require_writable(call.name);
  if (luaL_testudata(lua, 1, "game") != nullptr)
    throw CallError{"game's functions take a dot, not a colon", fmt::format("write game.{}()", call.name)};
  Value::List values;
  for (int i = 1; i <= lua_gettop(lua); ++i) values.push_back(read_value(lua, i, "an argument"));
  Sandbox::of(lua).charge(call_cost);
  world::Arguments arguments{world(), values, Sandbox::of(lua).running_line(lua)};
  return give(lua, call.run(world(), arguments));
}

Value& Bindings::state_of(Entity entity) const {
  if (!entity) return world().service<world::GameState>().state;
  Script* script = world().get<Script>(entity);
  if (script == nullptr)
    throw CallError{fmt::format("'{}' has no script, so it has no state", world().info(entity).name),
                    "add a [script] table to its prefab"};
  return script->state;
}

void Bindings::push_state(lua_State* lua, Entity entity) const {
  const void* key = std::bit_cast<void*>(entity.bits());
  luaL_getsubtable(lua, LUA_REGISTRYINDEX, states_table);
  if (asking_) {
    // The handler that asks may have changes that are not stored yet.
    push_value(lua, lua_rawgetp(lua, -1, key) != LUA_TNIL ? read_value(lua, -1, "state") : state_of(entity));
    return freeze(lua, -1, refusal_fix);
  }
  if (writable_ && lua_rawgetp(lua, -1, key) != LUA_TNIL) return;
  push_value(lua, state_of(entity));
  if (!writable_) return freeze(lua, -1, "a playtest may change the game only in setup()");
  lua_pushvalue(lua, -1);
  lua_rawsetp(lua, -4, key);
}

void Bindings::store_states(lua_State* lua) const {
  luaL_getsubtable(lua, LUA_REGISTRYINDEX, states_table);
  for (lua_pushnil(lua); lua_next(lua, -2) != 0;) {
    const Entity entity = to_entity(lua, -2);
    if (!entity || world().alive(entity)) state_of(entity) = read_value(lua, -1, entity ? "state" : "game.state");
    lua_copy(lua, -2, -1);
    lua_pushnil(lua);
    lua_rawset(lua, -4);
  }
  lua_pop(lua, 1);
}

int Bindings::get_game_field(lua_State* lua) {
  const std::string_view key = luaL_checkstring(lua, 2);
  if (const auto* property = find_named(game_properties, key)) return give(lua, property->get(world()));
  if (key == "state") {
    push_state(lua, Entity{});
  } else if (!push_call(lua, key)) {
    refuse_key("game", key, names_of(game_properties));
  }
  return 1;
}

int Bindings::set_game_field(lua_State* lua) {
  throw CallError{fmt::format("game.{} cannot be set", luaL_checkstring(lua, 2)),
                  "values of your own belong inside game.state"};
}

Entity Bindings::living(lua_State* lua, std::string_view key) const {
  const Entity entity = to_entity(lua, 1);
  if (world().alive(entity)) return entity;
  throw CallError{fmt::format("this entity has been destroyed or is in another room, so it has no '{}'", key),
                  "test its .alive first"};
}

int Bindings::get_entity_field(lua_State* lua) {
  const std::string_view key = luaL_checkstring(lua, 2);
  if (key == "alive") return give(lua, world().alive(to_entity(lua, 1)));
  if (key == "name") {
    // How long a destroyed entity's name lasts is not in the snapshot, so only a playtest may see it.
    const std::string* name =
        writable_ && !world().exists(to_entity(lua, 1)) ? nullptr : world().last_name(to_entity(lua, 1));
    return give(lua, name != nullptr ? Value{*name} : Value{});
  }
  const Entity entity = living(lua, key);
  if (const auto* property = find_named(entity_properties, key)) return give(lua, property->get(world().info(entity)));

  const auto& types = world().game().registry.components();
  if (key == "state") {
    push_state(lua, entity);
  } else if (const auto* type = find_named(types, key)) {
    const ComponentRef ref{entity, static_cast<std::size_t>(type - types.data())};
    if (!world().pool(ref.type).has(entity)) return 0;
    std::construct_at(static_cast<ComponentRef*>(lua_newuserdatauv(lua, sizeof(ComponentRef), 0)), ref);
    luaL_setmetatable(lua, component_type);
  } else if (!push_call(lua, key)) {
    std::vector<std::string> known = names_of(types);
    std::ranges::copy(names_of(entity_properties), std::back_inserter(known));
    known.insert(known.end(), {"alive", "name"});
    refuse_key("an entity", key, known);
  }
  return 1;
}

int Bindings::set_entity_field(lua_State* lua) const {
  const std::string_view key = luaL_checkstring(lua, 2);
  require_writable(fmt::format("setting {}", key));
  const Entity entity = living(lua, key);
  const Value value = read_value(lua, 3, key);
  world::Arguments argument{world(), {&value, 1}};
  Transform transform = world().transform(entity);
  if (key == "position") {
    transform.position = argument.place(key);
  } else if (key == "yaw_deg") {
    transform.rotation = yaw_rotation(to_radians(argument.next<float>(key)));
  } else {
    throw CallError{fmt::format("an entity's '{}' cannot be set", key),
                    "set its position, its yaw_deg, a field of a component, or a value inside its .state"};
  }
  world().teleport(entity, transform);
  return 0;
}

int Bindings::get_component_field(lua_State* lua) const {
  const auto& ref = *static_cast<const ComponentRef*>(lua_touserdata(lua, 1));
  const std::string_view key = luaL_checkstring(lua, 2);
  Sandbox::of(lua).charge(call_cost);
  Value fields = write_field(state_walk(world(), ref), key);
  if (fields.find(key) == nullptr) fields = write_field(def_walk(world(), ref), key);
  if (fields.find(key) == nullptr) {
    fields = write_fields(state_walk(world(), ref));
    fields.merge(write_fields(def_walk(world(), ref)));
    throw CallError{fmt::format("{} has no field '{}'", world().game().registry.components()[ref.type].name, key),
                    suggest_name(key, keys_of(fields.members()), "see docs/components.md")};
  }
  push_value(lua, fields[key]);
  if (lua_istable(lua, -1)) freeze(lua, -1, "this is a copy, so set the component's whole field instead");
  return 1;
}

int Bindings::set_component_field(lua_State* lua) const {
  const auto& ref = *static_cast<const ComponentRef*>(lua_touserdata(lua, 1));
  const std::string key = luaL_checkstring(lua, 2);
  const std::string_view component = world().game().registry.components()[ref.type].name;
  require_writable(fmt::format("setting {}.{}", component, key));
  Sandbox::of(lua).charge(call_cost);
  const FieldWalk walk = state_walk(world(), ref);
  const Value before = write_field(walk, key);
  if (before.find(key) == nullptr && write_field(def_walk(world(), ref), key).find(key) != nullptr) {
    throw CallError{fmt::format("{}.{} is shared by the whole prefab, and cannot change in play", component, key),
                    "set it in the prefab's file"};
  }
  Diagnostics diagnostics;
  if (!read_fields(Value::table({{key, read_value(lua, 3, key)}}), walk, diagnostics, {component})) {
    const Error error = diagnostics.errors().front();
    read_fields(before, walk, diagnostics);  // Part of it may have been taken, and pcall could go on from here.
    throw CallError{error.cause, error.fix};
  }
  world().pool(ref.type).call(world::detail::Hook::Change, world(), ref.entity);
  return 0;
}

}  // namespace gambol::script
