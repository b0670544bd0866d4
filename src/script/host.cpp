#include "host.hpp"

#include <fmt/format.h>

#include "frozen.hpp"
#include "source_scan.hpp"
#include "values.hpp"

namespace gambol::script {
namespace {

constexpr const char* modules_table = "gambol.modules";
constexpr const char* constant_fix =
    "what a script makes while loading is constant; use `local` inside the function, or keep it in self.state or "
    "game.state";

/// Reads the table on top of the stack.
Host::Handlers list_handlers(lua_State* lua, const std::string& file) {
  if (!lua_istable(lua, -1))
    throw CallError{"the script does not return its handlers",
                    "end it with `return { on_tick = function(self) ... end }`"};
  Host::Handlers handlers;
  push_contents(lua, -1);
  for (lua_pushnil(lua); lua_next(lua, -2) != 0; lua_pop(lua, 1)) {
    const std::string_view name = lua_type(lua, -2) == LUA_TSTRING ? lua_tostring(lua, -2) : "";
    if (!name.starts_with("on_")) continue;
    if (!lua_isfunction(lua, -1))
      throw CallError{fmt::format("{} is a {}", name, luaL_typename(lua, -1)), "a handler must be a function"};
    lua_Debug function;
    lua_pushvalue(lua, -1);
    lua_getinfo(lua, ">S", &function);
    const std::string own_file = Sandbox::of(lua).file_of(function);
    lua_pushvalue(lua, -1);
    handlers[std::string{name.substr(3)}] = {
        luaL_ref(lua, LUA_REGISTRYINDEX), own_file.empty() ? Location{file} : Location{own_file, function.linedefined}};
  }
  return handlers;
}

}  // namespace

Host::Host(world::World* world) : world_(world), bindings_(sandbox_) {
  bindings_.set_world(world);
  [[maybe_unused]] const auto opened = sandbox_.protect([&](lua_State* lua) {
    lua_pushglobaltable(lua);
    Sandbox::set_function(lua, "require", [this](lua_State* caller) {
      return require(caller, module_path(luaL_checkstring(caller, 1)));
    });
    Sandbox::set_function(lua, "print", std::bind_front(&Host::print, this));
    for (const char* library : {"math", "string", "table", "utf8"}) {
      lua_getglobal(lua, library);
      freeze(lua, -1, "Lua's library is constant");
    }
  });
  assert(opened);
}

int Host::require(lua_State* lua, const std::string& path) {
  if (loading_ == nullptr || !loading_->sources.contains(path)) {
    throw CallError{"require works only while a script loads, and on a name in quotes",
                    "write `local util = require(\"util\")` at the top of the file"};
  }
  luaL_getsubtable(lua, LUA_REGISTRYINDEX, modules_table);
  const int modules = lua_gettop(lua);
  if (lua_getfield(lua, modules, path.c_str()) != LUA_TNIL) {
    if (lua_rawequal(lua, -1, modules) == 0) return 1;
    throw CallError{fmt::format("'{}' ends up requiring itself", path), "move what they share into a third file"};
  }
  lua_pushvalue(lua, modules);  // Marks it as loading.
  lua_setfield(lua, modules, path.c_str());
  sandbox_.push_chunk(lua, path, *loading_->sources.at(path));
  lua_call(lua, 0, 1);
  // At once, so that no script can see whether another has loaded it first.
  freeze(lua, -1, constant_fix);
  lua_pushvalue(lua, -1);
  lua_setfield(lua, modules, path.c_str());
  return 1;
}

int Host::print(lua_State* lua) const {
  std::vector<std::string> words;
  for (int i = 1, count = lua_gettop(lua); i <= count; ++i) {
    lua_getglobal(lua, "tostring");
    lua_pushvalue(lua, i);
    lua_call(lua, 1, 1);
    words.emplace_back(lua_tostring(lua, -1));
    lua_pop(lua, 1);
  }
  world::Event event{"printed", Value::table({{"text", fmt::format("{}", fmt::join(words, " "))}})};
  event.fields.set_origin(sandbox_.running_line(lua));
  if (loading_ == nullptr) bindings_.world().emit(std::move(event));
  return 0;
}

Result<const Host::Handlers*> Host::load(const ScriptDef& def) {
  if (const auto known = loaded_.find(def.file); known != loaded_.end()) return &known->second;
  const std::string& file = def.sources.at(def.file)->file;
  loading_ = &def;
  bindings_.set_world(nullptr);
  Result<> result;
  sandbox_.apart([&] {
    result = sandbox_.protect([&](lua_State* lua) {
      require(lua, def.file);
      loaded_[def.file] = list_handlers(lua, file);
    });
  });
  bindings_.set_world(world_);
  loading_ = nullptr;
  if (result) return &loaded_[def.file];
  if (result.error().where.file.empty()) result.error().where = {file};
  return fail(result.error());
}

void Host::call(Entity entity, std::string_view type, const world::Event* event) {
  const Script* script = world_->get<Script>(entity);
  if (script == nullptr || script->def->file.empty() || world_->failure()) return;
  const auto handlers = load(*script->def);
  if (!handlers) return world_->fail(handlers.error());
  const auto handler = (*handlers)->find(type);
  if (handler == (*handlers)->end()) return;

  unchecked_ = true;
  ++depth_;
  Result<> result = sandbox_.protect([&](lua_State* lua) {
    lua_rawgeti(lua, LUA_REGISTRYINDEX, handler->second.function);
    push_value(lua, entity);
    if (event != nullptr) Bindings::push_event(lua, *event);
    lua_call(lua, event != nullptr ? 2 : 1, 0);
    if (depth_ == 1) bindings_.store_states(lua);
  });
  --depth_;
  if (result) return;
  if (result.error().where.file.empty()) result.error().where = handler->second.where;
  world_->fail(result.error());
}

void Host::check_handlers() {
  if (!std::exchange(unchecked_, false)) return;
  Result<> checked;
  const Result<> ran = sandbox_.protect([&](lua_State* lua) { checked = check_outer_variables(lua); });
  if (!ran || !checked) world_->fail(ran ? checked.error() : ran.error());
}

}  // namespace gambol::script
