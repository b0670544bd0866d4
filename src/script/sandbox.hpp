#pragma once

#include <functional>
#include <string>

#include <lauxlib.h>
#include <lua.h>

#include "gambol/world/linker.hpp"

namespace gambol::script {

using world::CallError;

/// A Lua state that cannot reach the machine, run for ever, or give two runs different results.
class Sandbox {
 public:
  using Function = std::function<int(lua_State* lua)>;

  Sandbox();
  ~Sandbox();
  Sandbox(const Sandbox&) = delete;
  Sandbox& operator=(const Sandbox&) = delete;

  static Sandbox& of(lua_State* lua) { return **static_cast<Sandbox**>(lua_getextraspace(lua)); }

  /// Runs `work` where Lua may raise errors. Whatever it leaves on the stack is dropped.
  Result<> protect(const std::function<void(lua_State* lua)>& work);
  /// The error on top of a thread's stack, placed in the user's file.
  Error describe_error(lua_State* thread) const;
  /// The innermost line of a user's file that is running.
  Location running_line(lua_State* thread) const;
  /// The user's file that a chunk came from. Empty for one of ours.
  std::string file_of(const lua_Debug& chunk) const;

  /// Pushes a user's file as a function with globals of its own, which fall back on the shared ones.
  /// `name` is what Lua calls it, and must not depend on where the game lies.
  void push_chunk(lua_State* lua, std::string_view name, const world::LoadedFile& source);
  /// Pushes a C++ function. A CallError from it becomes an error at the line that called it.
  static void push_function(lua_State* lua, Function function);
  /// Adds a function to the table on top of the stack.
  static void set_function(lua_State* lua, const char* name, Function function);

  /// Gives it a whole allowance of instructions.
  void refill();
  /// Counts work that is done outside Lua as that many instructions.
  void charge(std::int64_t instructions) { instructions_left_ -= instructions; }
  /// Runs `work` on an allowance of its own.
  void apart(const std::function<void()>& work);

 private:
  static void* allocate(void* sandbox, void* block, std::size_t old_bytes, std::size_t new_bytes);
  static void count_instructions(lua_State* lua, lua_Debug* /*where*/);

  std::size_t bytes_used_ = 0;
  std::int64_t instructions_left_ = 0;
  int depth_ = 0;  // Of protect().
  double cpu_time_left_s_ = 0.0;
  std::optional<double> counted_at_s_;  // The thread's time at the last count, if Lua has been running since.
  NameMap<std::string> files_;          // By chunk name.
  std::optional<Error> raised_;
  lua_State* lua_;
};

/// Runs one of our own Lua files on the `arguments` that are on top of the stack, and leaves its one result.
void run_embedded(lua_State* lua, std::string_view text, int arguments);

/// Replaces the globals with the safe and repeatable part of Lua's library.
void open_library(lua_State* lua);

}  // namespace gambol::script
