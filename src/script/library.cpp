#include <algorithm>
#include <variant>

#include <fmt/format.h>
#include <lualib.h>

#include "frozen.hpp"
#include "values.hpp"

namespace gambol::script {
namespace {

constexpr std::string_view library_source =
#include "library.lua.inc"
    ;

/// Orders keys: numbers, text, booleans, then entities.
using SortKey = std::variant<std::pair<double, lua_Integer>, std::string_view, bool, Entity>;

SortKey sort_key(lua_State* lua, int index) {
  switch (lua_type(lua, index)) {
    case LUA_TNUMBER: return std::pair{lua_tonumber(lua, index), lua_tointeger(lua, index)};
    case LUA_TSTRING: return std::string_view{lua_tostring(lua, index), lua_rawlen(lua, index)};
    case LUA_TBOOLEAN: return lua_toboolean(lua, index) != 0;
    case LUA_TLIGHTUSERDATA: return to_entity(lua, index);
    default:
      throw CallError{fmt::format("this table has a {} as a key, and those come in a different order on each run",
                                  to_vector(lua, index) != nullptr ? "vector" : luaL_typename(lua, index)),
                      "use numbers, text or entities as keys"};
  }
}

/// sorted_keys(t) gives a list of the keys, and the table that holds them.
int sorted_keys(lua_State* lua) {
  luaL_checktype(lua, 1, LUA_TTABLE);
  lua_settop(lua, 1);
  push_contents(lua, 1);
  lua_newtable(lua);
  std::vector<std::pair<SortKey, lua_Integer>> order;
  for (lua_pushnil(lua); lua_next(lua, 2) != 0;) {
    order.emplace_back(sort_key(lua, -2), std::ssize(order) + 1);
    lua_copy(lua, -2, -1);
    lua_rawseti(lua, 3, std::ssize(order));
  }
  std::ranges::sort(order);
  Sandbox::of(lua).charge(std::ssize(order) * 16);
  lua_createtable(lua, static_cast<int>(order.size()), 0);
  for (lua_Integer place = 0; const auto& [key, found_at] : order) {
    lua_rawgeti(lua, 3, found_at);
    lua_rawseti(lua, -2, ++place);
  }
  lua_pushvalue(lua, 2);
  return 2;
}

/// The least key after the given one, and its value.
int sorted_next(lua_State* lua) {
  luaL_checktype(lua, 1, LUA_TTABLE);
  lua_settop(lua, 2);
  const auto after = lua_isnil(lua, 2) ? std::nullopt : std::optional{sort_key(lua, 2)};
  push_contents(lua, 1);
  lua_settop(lua, 5);
  std::optional<SortKey> least;
  for (lua_pushnil(lua); lua_next(lua, 3) != 0; lua_pop(lua, 1)) {
    Sandbox::of(lua).charge(4);
    const SortKey key = sort_key(lua, -2);
    if ((after && key <= *after) || (least && *least < key)) continue;
    least = key;
    lua_copy(lua, -2, 4);
    lua_copy(lua, -1, 5);
  }
  return 2;
}

void set_exact_math(lua_State* lua) {
  using Unary = double (*)(double);
  for (const auto& [name, function] : std::initializer_list<std::pair<const char*, Unary>>{{"sin", exact::sin},
                                                                                           {"cos", exact::cos},
                                                                                           {"tan", exact::tan},
                                                                                           {"asin", exact::asin},
                                                                                           {"acos", exact::acos},
                                                                                           {"exp", exact::exp},
                                                                                           {"log", exact::log}}) {
    Sandbox::set_function(lua, name, [unary = function](lua_State* caller) {
      lua_pushnumber(caller, unary(luaL_checknumber(caller, 1)));
      return 1;
    });
  }
  Sandbox::set_function(lua, "atan", [](lua_State* caller) {
    lua_pushnumber(caller, exact::atan2(luaL_checknumber(caller, 1), luaL_optnumber(caller, 2, 1.0)));
    return 1;
  });
  Sandbox::set_function(lua, "pow", [](lua_State* caller) {
    lua_pushnumber(caller, exact::pow(luaL_checknumber(caller, 1), luaL_checknumber(caller, 2)));
    return 1;
  });
}

}  // namespace

void open_library(lua_State* lua) {
  for (const luaL_Reg& part : {luaL_Reg{LUA_GNAME, luaopen_base},
                               {LUA_TABLIBNAME, luaopen_table},
                               {LUA_STRLIBNAME, luaopen_string},
                               {LUA_UTF8LIBNAME, luaopen_utf8},
                               {LUA_MATHLIBNAME, luaopen_math}}) {
    luaL_requiref(lua, part.name, part.func, 1);
  }
  set_exact_math(lua);
  open_vectors(lua);

  lua_newtable(lua);
  Sandbox::set_function(lua, "sorted_keys", sorted_keys);
  Sandbox::set_function(lua, "sorted_next", sorted_next);
  Sandbox::set_function(lua, "has_own_length", [](lua_State* caller) {
    luaL_checkany(caller, 1);
    lua_pushboolean(caller, has_own_length(caller, 1) ? 1 : 0);
    return 1;
  });
  Sandbox::set_function(lua, "charge", [](lua_State* caller) {
    Sandbox::of(caller).charge(static_cast<std::int64_t>(std::clamp(luaL_checknumber(caller, 1), 0.0, 1e12)));
    return 0;
  });
  run_embedded(lua, library_source, 1);
}

}  // namespace gambol::script
