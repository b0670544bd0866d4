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
Host::Loaded list_handlers(lua_State* lua, const std::string& file) {
  if (!lua_istable(lua, -1))
    throw CallError{"the script does not return its handlers",
                    "end it with `return { on_tick = function(self) ... end }`"};
  Host::Loaded loaded;
  push_contents(lua, -1);
  for (lua_pushnil(lua); lua_next(lua, -2) != 0; lua_pop(lua, 1)) {
    const std::string_view name = lua_type(lua, -2) == LUA_TSTRING ? lua_tostring(lua, -2) : "";
    const bool is_refusal = name == "refusal" && lua_isfunction(lua, -1);
    if (!name.starts_with("on_") && !is_refusal) continue;
    if (!lua_isfunction(lua, -1))
      throw CallError{fmt::format("{} is a {}", name, luaL_typename(lua, -1)), "a handler must be a function"};
    lua_Debug function;
    lua_pushvalue(lua, -1);
    lua_getinfo(lua, ">S", &function);
    const std::string own_file = Sandbox::of(lua).file_of(function);
    lua_pushvalue(lua, -1);
    Host::Handler& handler = is_refusal ? loaded.refusal.emplace() : loaded.handlers[std::string{name.substr(3)}];
    handler = {luaL_ref(lua, LUA_REGISTRYINDEX),
               own_file.empty() ? Location{file} : Location{own_file, function.linedefined}};
  }
  return loaded;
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

Result<const Host::Loaded*> Host::load(const ScriptDef& def) {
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

const Host::Loaded* Host::load_or_fail(const ScriptDef& def) {
  if (def.file.empty() || world_->failure()) return nullptr;
  const auto loaded = load(def);
  if (!loaded) world_->fail(loaded.error());
  return loaded.value_or(nullptr);
}

const Host::Handler* Host::find_handler(const ScriptDef& def, std::string_view type) {
  const Loaded* loaded = load_or_fail(def);
  if (loaded == nullptr) return nullptr;
  const auto handler = loaded->handlers.find(type);
  return handler != loaded->handlers.end() ? &handler->second : nullptr;
}

void Host::run_handler(const Handler& handler, Entity entity, const std::function<void(lua_State*)>& work) {
  unchecked_ = true;
  ++depth_;
  const auto run = [&](lua_State* lua) {
    lua_rawgeti(lua, LUA_REGISTRYINDEX, handler.function);
    push_value(lua, entity);
    work(lua);
    if (depth_ == 1) bindings_.store_states(lua);
  };
  Result<> result = sandbox_.protect(std::cref(run));  // A copy would be on the heap.
  --depth_;
  if (result) return;
  if (result.error().where.file.empty()) result.error().where = handler.where;
  world_->fail(result.error());
}

void Host::call(Entity entity, std::string_view type, const world::Event* event) {
  const Script* script = world_->get<Script>(entity);
  const Handler* handler = script != nullptr ? find_handler(*script->def, type) : nullptr;
  if (handler == nullptr) return;
  run_handler(*handler, entity, [event](lua_State* lua) {
    if (event != nullptr) Bindings::push_event(lua, *event);
    lua_call(lua, event != nullptr ? 2 : 1, 0);
  });
}

void Host::call_action(const ScriptDef& def, std::string_view type, Entity entity, Value& run, const Value& extra,
                       const std::function<void(const Value&)>& take_answer) {
  const Handler* handler = find_handler(def, type);
  if (handler == nullptr) return;
  run_handler(*handler, entity, [&](lua_State* lua) {
    // A handler may end its own action, and then on_end must get the very table that the handler is changing.
    const bool outermost = lua_rawgetp(lua, LUA_REGISTRYINDEX, &run) == LUA_TNIL;
    if (outermost) {
      lua_pop(lua, 1);
      push_value(lua, run.as<Value::Table>() != nullptr || run.as<Value::List>() != nullptr ? run : Value::table());
      lua_pushvalue(lua, -1);
      lua_rawsetp(lua, LUA_REGISTRYINDEX, &run);
    }
    push_value(lua, extra);
    lua_call(lua, 3, 1);
    if (take_answer) take_answer(read_value(lua, -1, "what it returns"));
    if (!outermost) return;
    lua_rawgetp(lua, LUA_REGISTRYINDEX, &run);
    run = read_value(lua, -1, "run");
    lua_pushnil(lua);
    lua_rawsetp(lua, LUA_REGISTRYINDEX, &run);
  });
}

std::optional<std::string> Host::ask_refusal(const ScriptDef& def, Entity entity, const Value& arguments) {
  const Loaded* loaded = load_or_fail(def);
  if (loaded == nullptr || !loaded->refusal) return std::nullopt;
  Value answer;
  const bool was_asking = bindings_.set_asking(true);
  run_handler(*loaded->refusal, entity, [&](lua_State* lua) {
    push_value(lua, arguments);
    lua_call(lua, 2, 1);
    answer = read_value(lua, -1, "what it returns");
    if (answer.is_null() || answer == Value{false} || answer.as<std::string>() != nullptr) return;
    throw CallError{fmt::format("refusal returned {}", answer.describe()),
                    "return the reason as text, or nothing to allow it"};
  });
  bindings_.set_asking(was_asking);
  const auto* reason = answer.as<std::string>();
  return reason != nullptr ? std::optional{*reason} : std::nullopt;
}

void Host::check_handlers() {
  if (!std::exchange(unchecked_, false)) return;
  Result<> checked;
  const Result<> ran = sandbox_.protect([&](lua_State* lua) { checked = check_outer_variables(lua); });
  if (!ran || !checked) world_->fail(ran ? checked.error() : ran.error());
}

}  // namespace gambol::script
