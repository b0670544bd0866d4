#include "sandbox.hpp"

#include <algorithm>
#include <charconv>
#include <cstdlib>
#include <new>

#include <fmt/format.h>

#include "gambol/core/process.hpp"
#include "gambol/core/text.hpp"

namespace gambol::script {
namespace {

constexpr std::size_t max_bytes = std::size_t{64} << 20U;
constexpr std::int64_t max_instructions = 20'000'000;
/// A last resort, for instructions that each take very long, such as comparing huge strings. The limit above takes a
/// fraction of a second otherwise, so this one never decides whether a working script stops.
constexpr int max_cpu_time_s = 10;
constexpr int instructions_per_count = 1000;
constexpr std::size_t longest_chunk_name = 50;  // Lua shortens longer ones in its messages.
constexpr const char* function_type = "gambol.function";

std::string fix_for(std::string_view cause) {
  const auto says = [&](std::string_view words) { return cause.find(words) != std::string_view::npos; };
  if (says("; ")) return "";  // One of ours, which comes with its fix.
  if (says("a nil value")) return "check the spelling, or test for nil first";
  if (says("stack overflow")) return "look for a function that calls itself without end";
  if (says(" near ") || says(" expected")) return "look for a slip on this line or just before it";
  return "correct the script at this line";
}

int call_function(lua_State* lua) {
  try {
    return (*static_cast<Sandbox::Function*>(lua_touserdata(lua, lua_upvalueindex(1))))(lua);
  } catch (const CallError& error) {
    lua_pushstring(lua, error.what());
  }
  return lua_error(lua);
}

int unknown_global(lua_State* lua) {
  lua_pushglobaltable(lua);
  lua_pushvalue(lua, 2);
  if (lua_rawget(lua, -2) != LUA_TNIL || lua_type(lua, 2) != LUA_TSTRING) return 1;
  std::vector<std::string> known;
  for (; lua_next(lua, -2) != 0; lua_pop(lua, 1)) known.emplace_back(lua_tostring(lua, -2));
  std::ranges::sort(known);
  const std::string name = lua_tostring(lua, 2);
  throw CallError{fmt::format("there is no '{}' here", name),
                  suggest_name(name, known, "declare it with `local`; scripts have no files, clocks or coroutines")};
}

}  // namespace

Sandbox::Sandbox() : lua_(lua_newstate(allocate, this)) {
  *static_cast<Sandbox**>(lua_getextraspace(lua_)) = this;
  refill();
  luaL_newmetatable(lua_, function_type);
  lua_pushcfunction(lua_, [](lua_State* lua) {
    std::destroy_at(static_cast<Function*>(lua_touserdata(lua, 1)));
    return 0;
  });
  lua_setfield(lua_, -2, "__gc");
  open_library(lua_);
  lua_settop(lua_, 0);
}

Sandbox::~Sandbox() { lua_close(lua_); }

// NOLINTBEGIN(*-no-malloc, *-owning-memory): Lua's allocator is realloc by contract.
void* Sandbox::allocate(void* sandbox, void* block, std::size_t old_bytes, std::size_t new_bytes) {
  auto& self = *static_cast<Sandbox*>(sandbox);
  const std::size_t others = self.bytes_used_ - (block != nullptr ? old_bytes : 0);
  if (new_bytes > max_bytes - others) return nullptr;
  self.bytes_used_ = others + new_bytes;
  // Joining long strings is one instruction, however long it takes.
  self.charge(static_cast<std::int64_t>(new_bytes / 4096 * 64));
  if (new_bytes != 0) return std::realloc(block, new_bytes);
  std::free(block);
  return nullptr;
}
// NOLINTEND(*-no-malloc, *-owning-memory)

void Sandbox::count_instructions(lua_State* lua, lua_Debug* /*where*/) {
  Sandbox& self = of(lua);
  self.charge(instructions_per_count);
  const double now_s = thread_cpu_time_s();
  self.cpu_time_left_s_ -= now_s - std::exchange(self.counted_at_s_, now_s).value_or(now_s);
  const bool may_go_on = self.instructions_left_ > 0 && self.cpu_time_left_s_ > 0.0;
  // Once it has run out, every instruction fails, so that pcall cannot carry on.
  lua_sethook(lua, count_instructions, LUA_MASKCOUNT, may_go_on ? instructions_per_count : 1);
  if (may_go_on) return;
  if (self.instructions_left_ > 0) {
    lua_pushfstring(lua, "scripts worked for over %d seconds in one tick; look for a loop that never ends",
                    max_cpu_time_s);
    lua_error(lua);
  }
  lua_pushfstring(lua, "scripts ran over %d million instructions in one tick; look for a loop that never ends",
                  static_cast<int>(max_instructions / 1'000'000));
  lua_error(lua);
}

void Sandbox::refill() {
  instructions_left_ = max_instructions;
  cpu_time_left_s_ = max_cpu_time_s;
  counted_at_s_.reset();
  lua_sethook(lua_, count_instructions, LUA_MASKCOUNT, instructions_per_count);
}

void Sandbox::apart(const std::function<void()>& work) {
  const std::int64_t left = instructions_left_;
  refill();
  work();
  instructions_left_ = left;
}

Result<> Sandbox::protect(const std::function<void(lua_State*)>& work) {
  const PlainLocale plain;
  const int top = lua_gettop(lua_);
  if (lua_checkstack(lua_, LUA_MINSTACK) == 0)
    return fail(running_line(lua_), "stack overflow", fix_for("stack overflow"));
  lua_pushcfunction(lua_, [](lua_State* lua) {
    of(lua).raised_ = of(lua).describe_error(lua);  // While the stack still shows where it was.
    return 1;
  });
  lua_pushcfunction(lua_, [](lua_State* lua) {
    try {
      (*static_cast<const std::function<void(lua_State*)>*>(lua_touserdata(lua, 1)))(lua);
      return 0;
    } catch (const CallError& error) {
      lua_pushstring(lua, error.what());
    }
    return lua_error(lua);
  });
  lua_pushlightuserdata(lua_, const_cast<void*>(static_cast<const void*>(&work)));  // NOLINT(*-const-cast): only read.
  if (depth_++ == 0) counted_at_s_.reset();
  const int status = lua_pcall(lua_, 1, 0, top + 1);
  --depth_;
  Result<> result;
  if (status != LUA_OK) result = fail(status == LUA_ERRRUN && raised_ ? *raised_ : describe_error(lua_));
  lua_settop(lua_, top);
  return result;
}

std::string Sandbox::file_of(const lua_Debug& chunk) const {
  const auto file = files_.find(std::string_view{chunk.source}.substr(1));
  return file != files_.end() ? file->second : std::string{};
}

Location Sandbox::running_line(lua_State* thread) const {
  lua_Debug frame;
  for (int level = 0; level < 100 && lua_getstack(thread, level, &frame) != 0; ++level) {
    lua_getinfo(thread, "Sl", &frame);
    if (frame.currentline <= 0) continue;
    if (std::string file = file_of(frame); !file.empty()) return {std::move(file), frame.currentline};
  }
  return {};
}

Error Sandbox::describe_error(lua_State* thread) const {
  std::string_view text =
      lua_type(thread, -1) == LUA_TSTRING ? lua_tostring(thread, -1) : "the script raised an error that is not text";
  Location where = running_line(thread);
  if (text == "not enough memory")
    return {where, fmt::format("scripts used over {} MB of memory", max_bytes >> 20U),
            "look for a table, a string or a chain of calls that grows without end"};

  // Lua puts "chunk:line: " before most messages, and that is the better guide where there is one.
  const std::size_t end = text.find(": ");
  const std::size_t colon =
      end != std::string_view::npos && end > 0 ? text.rfind(':', end - 1) : std::string_view::npos;
  int line = 0;
  if (colon != std::string_view::npos && std::from_chars(&text[colon + 1], &text[end], line).ptr == &text[end]) {
    const std::string_view chunk = text.substr(0, colon);
    const auto file = files_.find(chunk);
    if (file != files_.end()) where = {file->second, line};
    if (file != files_.end() || chunk == "gambol") text.remove_prefix(end + 2);
  }
  return {where, valid_utf8(text), fix_for(text)};
}

void Sandbox::push_chunk(lua_State* lua, std::string_view name, const world::LoadedFile& source) {
  const std::string chunk_name{name.substr(name.size() - std::min(name.size(), longest_chunk_name))};
  files_[chunk_name] = source.file;
  if (source.bytes.starts_with(LUA_SIGNATURE))
    throw CallError{chunk_name + ":1: this is compiled Lua, which is not safe to run", "use the source file"};
  if (const std::string valid = valid_utf8(source.bytes); valid != source.bytes) {
    const auto line = 1 + std::count(valid.begin(), std::ranges::mismatch(valid, source.bytes).in1, '\n');
    throw CallError{fmt::format("{}:{}: this line is not valid UTF-8", chunk_name, line), "save the file as UTF-8"};
  }
  if (luaL_loadbufferx(lua, source.bytes.data(), source.bytes.size(), ("=" + chunk_name).c_str(), "t") != LUA_OK)
    lua_error(lua);
  lua_newtable(lua);
  lua_newtable(lua);
  set_function(lua, "__index", unknown_global);
  lua_setmetatable(lua, -2);
  lua_setupvalue(lua, -2, 1);
}

void Sandbox::push_function(lua_State* lua, Function function) {
  std::construct_at(static_cast<Function*>(lua_newuserdatauv(lua, sizeof(Function), 0)), std::move(function));
  luaL_setmetatable(lua, function_type);
  lua_pushcclosure(lua, call_function, 1);
}

void Sandbox::set_function(lua_State* lua, const char* name, Function function) {
  push_function(lua, std::move(function));
  lua_setfield(lua, -2, name);
}

void run_embedded(lua_State* lua, std::string_view text, int arguments) {
  if (luaL_loadbufferx(lua, text.data(), text.size(), "=gambol", "t") != LUA_OK) lua_error(lua);
  lua_insert(lua, -1 - arguments);
  lua_call(lua, arguments, 1);
}

}  // namespace gambol::script
