#include "frozen.hpp"

#include <set>

#include <fmt/format.h>

namespace gambol::script {
namespace {

constexpr const char* contents_field = "__contents";
constexpr const char* variables_table = "gambol.variables";  // Three entries for each: function, place and value.

/// Pushes nothing unless it is a table. A script can put what it likes in a metatable of its own.
bool push_hidden_table(lua_State* lua, int index) {
  const int type = luaL_getmetafield(lua, index, contents_field);
  if (type != LUA_TNIL && type != LUA_TTABLE) lua_pop(lua, 1);
  return type == LUA_TTABLE;
}

bool is_frozen(lua_State* lua, int index) {
  if (!push_hidden_table(lua, index)) return false;
  lua_pop(lua, 1);
  return true;
}

/// setmetatable refuses these, but they can be added afterwards. Lua runs a finaliser with no instruction limit.
void refuse_collection_hooks(lua_State* lua, int table) {
  for (const char* field : {"__gc", "__mode"}) {
    if (luaL_getmetafield(lua, table, field) == LUA_TNIL) continue;
    throw CallError{fmt::format("{} depends on when memory is collected, so no two runs would agree", field),
                    "remove it"};
  }
}

int refuse_write(lua_State* lua) {
  const char* key = lua_isstring(lua, 2) != 0 ? lua_tostring(lua, 2) : "this";
  return luaL_error(lua, "'%s' cannot be set here; %s", key,
                    static_cast<const char*>(lua_touserdata(lua, lua_upvalueindex(1))));
}

int contents_length(lua_State* lua) {
  push_contents(lua, 1);
  lua_len(lua, -1);
  return 1;
}

void copy_entries(lua_State* lua, int from, int to) {
  for (lua_pushnil(lua); lua_next(lua, from) != 0;) {
    lua_pushvalue(lua, -2);
    lua_insert(lua, -2);
    lua_rawset(lua, to);
  }
}

/// Works through a queue, since recursion would overflow on a long linked list.
class Freezer {
 public:
  Freezer(lua_State* lua, const char* fix) : lua_(lua), fix_(fix) {
    luaL_checkstack(lua, LUA_MINSTACK, nullptr);
    lua_newtable(lua);
    queue_ = lua_gettop(lua);
  }

  void run(int index) {
    enqueue(index);
    for (lua_Integer done = 1; done <= queued_; ++done) {
      if (lua_rawgeti(lua_, queue_, done) == LUA_TTABLE) {
        freeze_table(queue_ + 1);
      } else {
        note_variables(queue_ + 1);
      }
      lua_settop(lua_, queue_);
    }
    lua_pop(lua_, 1);
  }

 private:
  void enqueue(int index) {
    const bool open_table = lua_istable(lua_, index) && !is_frozen(lua_, index);
    if (!(open_table || is_users_function(index)) || !seen_.insert(lua_topointer(lua_, index)).second) return;
    lua_pushvalue(lua_, index);
    lua_rawseti(lua_, queue_, ++queued_);
  }

  bool is_users_function(int index) {
    if (!lua_isfunction(lua_, index)) return false;
    lua_Debug function;
    lua_pushvalue(lua_, index);
    lua_getinfo(lua_, ">S", &function);
    return !Sandbox::of(lua_).file_of(function).empty();
  }

  /// Lua consults a metatable only for absent keys, so the entries move to a hidden table.
  void freeze_table(int table) {
    refuse_collection_hooks(lua_, table);
    const int contents = table + 1;
    const int guard = table + 2;
    lua_newtable(lua_);
    lua_newtable(lua_);
    copy_entries(lua_, table, contents);
    for (lua_pushnil(lua_); lua_next(lua_, contents) != 0; lua_pop(lua_, 1)) {
      enqueue(-2);
      enqueue(-1);
      // It may be a metatable itself, and those are read raw.
      if (lua_type(lua_, -2) == LUA_TSTRING && std::string_view{lua_tostring(lua_, -2)}.starts_with("__")) continue;
      lua_pushvalue(lua_, -2);
      lua_pushnil(lua_);
      lua_rawset(lua_, table);
    }
    if (lua_getmetatable(lua_, table) != 0) {
      copy_entries(lua_, guard + 1, guard);
      enqueue(-1);
      lua_setmetatable(lua_, contents);
    }
    for (const char* field : {"__index", contents_field}) {
      lua_pushvalue(lua_, contents);
      lua_setfield(lua_, guard, field);
    }
    lua_pushlightuserdata(lua_, const_cast<char*>(fix_));  // NOLINT(*-const-cast): only read.
    lua_pushcclosure(lua_, refuse_write, 1);
    lua_setfield(lua_, guard, "__newindex");
    lua_pushcfunction(lua_, contents_length);
    lua_setfield(lua_, guard, "__len");
    lua_pushboolean(lua_, 0);
    lua_setfield(lua_, guard, "__metatable");
    lua_setmetatable(lua_, table);
  }

  void note_variables(int function) {
    luaL_getsubtable(lua_, LUA_REGISTRYINDEX, variables_table);
    const int variables = lua_gettop(lua_);
    for (int place = 1; lua_getupvalue(lua_, function, place) != nullptr; ++place) {
      enqueue(-1);
      if (seen_.insert(lua_upvalueid(lua_, function, place)).second) {
        lua_createtable(lua_, 3, 0);
        lua_pushvalue(lua_, function);
        lua_pushinteger(lua_, place);
        lua_pushvalue(lua_, variables + 1);
        for (int entry = 3; entry >= 1; --entry) lua_rawseti(lua_, variables + 2, entry);
        lua_rawseti(lua_, variables, static_cast<lua_Integer>(lua_rawlen(lua_, variables)) + 1);
      }
      lua_settop(lua_, variables);
    }
  }

  lua_State* lua_;
  const char* fix_;
  int queue_ = 0;
  lua_Integer queued_ = 0;
  std::set<const void*> seen_;
};

}  // namespace

void freeze(lua_State* lua, int index, const char* fix) {
  const int value = lua_absindex(lua, index);
  Freezer{lua, fix}.run(value);
}

void push_contents(lua_State* lua, int index) {
  if (!push_hidden_table(lua, index)) lua_pushvalue(lua, index);
}

bool has_own_length(lua_State* lua, int index) {
  if (luaL_getmetafield(lua, index, "__len") == LUA_TNIL) return false;
  const bool is_ours = lua_tocfunction(lua, -1) == contents_length;
  lua_pop(lua, 1);
  return !is_ours;
}

Result<> check_outer_variables(lua_State* lua) {
  luaL_getsubtable(lua, LUA_REGISTRYINDEX, variables_table);
  const int variables = lua_gettop(lua);
  for (lua_Integer i = 1; lua_rawgeti(lua, variables, i) != LUA_TNIL; ++i) {
    for (int entry = 1; entry <= 3; ++entry) lua_rawgeti(lua, variables + 1, entry);
    const char* name = lua_getupvalue(lua, variables + 2, static_cast<int>(lua_tointeger(lua, -2)));
    if (lua_rawequal(lua, -1, -2) == 0) {
      lua_Debug function;
      lua_pushvalue(lua, variables + 2);
      lua_getinfo(lua, ">S", &function);
      return fail({Sandbox::of(lua).file_of(function), function.linedefined},
                  fmt::format("the outer variable '{}' was changed by a handler, and a save would lose that", name),
                  "keep it in self.state or game.state");
    }
    lua_settop(lua, variables);
  }
  return {};
}

}  // namespace gambol::script
