#include "values.hpp"

#include <algorithm>
#include <bit>
#include <charconv>
#include <cmath>

#include <fmt/format.h>

#include "frozen.hpp"

namespace gambol::script {
namespace {

// A Value's keys are text, so a key of another type is written as one of these marks and then a number.
constexpr char integer_mark = '\1';
constexpr char entity_mark = '\2';
constexpr char text_mark = '\3';  // For text that would look marked.

constexpr int max_table_depth = Value::max_depth / 2;  // A snapshot nests it further.
constexpr std::int64_t max_size = 1'000'000;           // In values, with text counted by its length.

void push_entity(lua_State* lua, Entity entity) {
  if (!entity) return lua_pushnil(lua);
  lua_pushlightuserdata(lua, std::bit_cast<void*>(entity.bits()));
}

void push_key(lua_State* lua, std::string_view key) {
  const char mark = key.empty() ? '\0' : key.front();
  std::int64_t number = 0;
  if (mark == integer_mark || mark == entity_mark) std::from_chars(key.data() + 1, key.data() + key.size(), number);
  if (mark == integer_mark) return lua_pushinteger(lua, number);
  if (mark == entity_mark) return lua_pushlightuserdata(lua, std::bit_cast<void*>(number));
  if (mark == text_mark) key.remove_prefix(1);
  lua_pushlstring(lua, key.data(), key.size());
}

class ValueReader {
 public:
  ValueReader(lua_State* lua, std::string_view name) : lua_(lua), path_{std::string{name}} {}

  std::int64_t size() const { return size_; }

  Value read(int index) {
    grow(1);
    switch (lua_type(lua_, index)) {
      case LUA_TNONE:
      case LUA_TNIL: return {};
      case LUA_TBOOLEAN: return lua_toboolean(lua_, index) != 0;
      case LUA_TNUMBER: return read_number(index);
      case LUA_TSTRING: return read_text(index);
      case LUA_TLIGHTUSERDATA: return to_entity(lua_, index);
      case LUA_TTABLE: return read_table(index);
      default: break;
    }
    const Vec3* vector = to_vector(lua_, index);
    if (vector == nullptr)
      refuse(lua_isfunction(lua_, index) ? "is a function, which cannot be saved"
                                         : "is a component, which cannot be saved",
             "keep only numbers, text, booleans, vectors, entities and tables of those");
    return *vector;
  }

 private:
  [[noreturn]] void refuse(std::string_view cause, const std::string& fix) const {
    constexpr std::size_t most_shown = 5;
    throw CallError{
        fmt::format("{} {}", fmt::join(std::span{path_}.first(std::min(path_.size(), most_shown)), "."), cause), fix};
  }

  void grow(std::size_t amount) {
    size_ += static_cast<std::int64_t>(amount);
    if (size_ > max_size) refuse("is too large to keep", "look for a table or a string that grows without end");
  }

  Value read_number(int index) const {
    if (lua_isinteger(lua_, index) != 0) return std::int64_t{lua_tointeger(lua_, index)};
    if (std::isnan(lua_tonumber(lua_, index)))
      refuse("is not a number", "look for 0 / 0, or the root of a negative number");
    return lua_tonumber(lua_, index);
  }

  std::string read_text(int index) {
    std::size_t length = 0;
    const char* text = lua_tolstring(lua_, index, &length);
    grow(length / 8);
    return {text, length};
  }

  std::string read_key(int index) {
    if (lua_isinteger(lua_, index) != 0) return fmt::format("{}{}", integer_mark, lua_tointeger(lua_, index));
    if (lua_islightuserdata(lua_, index))
      return fmt::format("{}{}", entity_mark, static_cast<std::int64_t>(to_entity(lua_, index).bits()));
    if (lua_type(lua_, index) != LUA_TSTRING)
      refuse("has a key that cannot be saved", "use text, whole numbers or entities as keys");
    const std::string text = read_text(index);
    return !text.empty() && text[0] >= integer_mark && text[0] <= text_mark ? text_mark + text : text;
  }

  Value read_table(int index) {
    if (path_.size() > max_table_depth)
      refuse("holds itself, or nests too deep", "keep a name or a number in place of the inner table");
    luaL_checkstack(lua_, 4, nullptr);
    push_contents(lua_, index);
    const int table = lua_gettop(lua_);
    Value::Table members;
    std::vector<lua_Integer> places;
    for (lua_pushnil(lua_); lua_next(lua_, table) != 0; lua_pop(lua_, 1)) {
      std::string key = read_key(-2);
      places.push_back(lua_isinteger(lua_, -2) != 0 ? lua_tointeger(lua_, -2) : 0);
      path_.push_back(lua_type(lua_, -2) == LUA_TSTRING ? key : key.substr(1));
      members.emplace_back(std::move(key), read(lua_gettop(lua_)));
      path_.pop_back();
    }
    lua_pop(lua_, 1);
    const bool is_list = !places.empty() && std::ranges::all_of(places, [&](lua_Integer place) {
      return place >= 1 && place <= std::ssize(places);
    });
    if (!is_list) return Value::table(std::move(members));
    Value::List items(places.size());
    for (std::size_t i = 0; i < places.size(); ++i) items[places[i] - 1] = std::move(members[i].second);
    return items;
  }

  lua_State* lua_;
  std::vector<std::string> path_;
  std::int64_t size_ = 0;
};

}  // namespace

Entity to_entity(lua_State* lua, int index) {
  return lua_islightuserdata(lua, index) ? Entity::from_bits(std::bit_cast<std::uint64_t>(lua_touserdata(lua, index)))
                                         : Entity{};
}

void push_value(lua_State* lua, const Value& value) {
  luaL_checkstack(lua, 4, nullptr);
  Sandbox::of(lua).charge(4);
  if (const auto* flag = value.as<bool>()) return lua_pushboolean(lua, *flag ? 1 : 0);
  if (const auto* whole = value.as<std::int64_t>()) return lua_pushinteger(lua, *whole);
  if (const auto* real = value.as<double>()) return lua_pushnumber(lua, *real);
  if (const auto* vector = value.as<Vec3>()) return push_vector(lua, *vector);
  if (const auto* entity = value.as<Entity>()) return push_entity(lua, *entity);
  if (value.is_null()) return lua_pushnil(lua);
  if (const auto* text = value.as<std::string>()) {
    lua_pushlstring(lua, text->data(), text->size());
    return;
  }
  lua_createtable(lua, static_cast<int>(value.items().size()), static_cast<int>(value.members().size()));
  for (lua_Integer place = 0; const Value& item : value.items()) {
    push_value(lua, item);
    lua_rawseti(lua, -2, ++place);
  }
  for (const auto& [key, member] : value.members()) {
    push_key(lua, key);
    push_value(lua, member);
    lua_rawset(lua, -3);
  }
}

Value read_value(lua_State* lua, int index, std::string_view name) {
  ValueReader reader{lua, name};
  Value value = reader.read(lua_absindex(lua, index));
  Sandbox::of(lua).charge(reader.size() * 8);
  return value;
}

}  // namespace gambol::script
