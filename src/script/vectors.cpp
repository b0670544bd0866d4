#include <cmath>

#include <fmt/format.h>

#include "values.hpp"

namespace gambol::script {
namespace {

constexpr const char* vector_type = "vec";

Vec3 vector_at(lua_State* lua, int index) {
  return *static_cast<const Vec3*>(luaL_checkudata(lua, index, vector_type));
}

/// A number stands for a vector with all three alike.
Vec3 factor_at(lua_State* lua, int index) {
  return lua_type(lua, index) == LUA_TNUMBER ? Vec3{static_cast<float>(lua_tonumber(lua, index))}
                                             : vector_at(lua, index);
}

void set_operation(lua_State* lua, const char* name, Value (*operation)(lua_State*)) {
  Sandbox::set_function(lua, name, [operation](lua_State* caller) {
    push_value(caller, operation(caller));
    return 1;
  });
}

void set_methods(lua_State* lua) {
  set_operation(lua, "length", [](lua_State* l) -> Value { return glm::length(vector_at(l, 1)); });
  set_operation(lua, "distance", [](lua_State* l) -> Value { return glm::distance(vector_at(l, 1), vector_at(l, 2)); });
  set_operation(lua, "dot", [](lua_State* l) -> Value { return glm::dot(vector_at(l, 1), vector_at(l, 2)); });
  set_operation(lua, "cross", [](lua_State* l) -> Value { return glm::cross(vector_at(l, 1), vector_at(l, 2)); });
  set_operation(lua, "normalized", [](lua_State* l) -> Value { return direction_or(vector_at(l, 1), Vec3{0.0f}); });
  set_operation(lua, "horizontal", [](lua_State* l) -> Value { return horizontal(vector_at(l, 1)); });
}

void set_operators(lua_State* lua) {
  set_operation(lua, "__add", [](lua_State* l) -> Value { return vector_at(l, 1) + vector_at(l, 2); });
  set_operation(lua, "__sub", [](lua_State* l) -> Value { return vector_at(l, 1) - vector_at(l, 2); });
  set_operation(lua, "__mul", [](lua_State* l) -> Value { return factor_at(l, 1) * factor_at(l, 2); });
  set_operation(lua, "__div", [](lua_State* l) -> Value { return vector_at(l, 1) / factor_at(l, 2); });
  set_operation(lua, "__unm", [](lua_State* l) -> Value { return -vector_at(l, 1); });
  set_operation(lua, "__eq", [](lua_State* l) -> Value {
    return to_vector(l, 1) != nullptr && to_vector(l, 2) != nullptr && vector_at(l, 1) == vector_at(l, 2);
  });
  set_operation(lua, "__tostring", [](lua_State* l) -> Value { return Value{vector_at(l, 1)}.describe(); });
  set_operation(lua, "__newindex", [](lua_State* /*unused*/) -> Value {
    throw CallError{"a vector cannot be changed", "make a new one, as in v = vec(v.x, 0, v.z)"};
  });
  set_operation(lua, "__index", [](lua_State* l) -> Value {
    const std::string_view key = luaL_checkstring(l, 2);
    if (key == "x" || key == "y" || key == "z") return vector_at(l, 1)[key[0] - 'x'];
    throw CallError{fmt::format("a vector has no '{}'", key),
                    "it has x, y, z, length, distance, dot, cross, normalized and horizontal"};
  });
}

/// Its upvalues are the methods, and the function that gives coordinates.
int index_vector(lua_State* lua) {
  lua_pushvalue(lua, 2);
  if (lua_rawget(lua, lua_upvalueindex(1)) != LUA_TNIL) return 1;
  lua_copy(lua, lua_upvalueindex(2), -1);
  lua_insert(lua, 1);
  lua_call(lua, 2, 1);
  return 1;
}

}  // namespace

void push_vector(lua_State* lua, const Vec3& vector) {
  if (!std::isfinite(vector.x) || !std::isfinite(vector.y) || !std::isfinite(vector.z)) {
    throw CallError{"this vector is infinite, or not a number", "look for a division by zero"};
  }
  std::construct_at(static_cast<Vec3*>(lua_newuserdatauv(lua, sizeof(Vec3), 0)), vector);
  luaL_setmetatable(lua, vector_type);
}

const Vec3* to_vector(lua_State* lua, int index) {
  return static_cast<const Vec3*>(luaL_testudata(lua, index, vector_type));
}

void open_vectors(lua_State* lua) {
  luaL_newmetatable(lua, vector_type);
  set_operators(lua);
  lua_newtable(lua);
  set_methods(lua);
  lua_getfield(lua, -2, "__index");
  lua_pushcclosure(lua, index_vector, 2);
  lua_setfield(lua, -2, "__index");
  lua_pushglobaltable(lua);
  set_operation(lua, "vec", [](lua_State* l) -> Value {
    return Vec3{luaL_checknumber(l, 1), luaL_checknumber(l, 2), luaL_checknumber(l, 3)};
  });
  lua_pop(lua, 2);
}

}  // namespace gambol::script
