#pragma once

#include "sandbox.hpp"

/// Values on their way in and out of Lua. An entity is a light userdata, so it can be compared and used as a key.
namespace gambol::script {

void push_value(lua_State* lua, const Value& value);

/// Throws a CallError, in which it is called `name`, for what a snapshot could not hold.
Value read_value(lua_State* lua, int index, std::string_view name);

/// Null if what is there is not an entity.
Entity to_entity(lua_State* lua, int index);

/// Adds the global `vec`, which makes vectors.
void open_vectors(lua_State* lua);
void push_vector(lua_State* lua, const Vec3& vector);
/// Null if what is there is not a vector.
const Vec3* to_vector(lua_State* lua, int index);

}  // namespace gambol::script
