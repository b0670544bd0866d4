#pragma once

#include "sandbox.hpp"

/// Keeps scripts from holding state where no snapshot would find it.
namespace gambol::script {

/// Makes every table that can be reached from a value read-only, and notes the outer variables of every function.
/// An attempt to write gets `fix`, which must be a literal.
void freeze(lua_State* lua, int index, const char* fix);

/// Pushes the table that really holds a table's entries: itself, unless it is frozen.
void push_contents(lua_State* lua, int index);

/// Whether it has a __len other than the one that freezing gives.
bool has_own_length(lua_State* lua, int index);

/// Fails if an outer variable that freeze() has noted has been set since.
Result<> check_outer_variables(lua_State* lua);

}  // namespace gambol::script
