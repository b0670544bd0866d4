#pragma once

#include <span>
#include <stdexcept>
#include <string>
#include <string_view>

#include "gambol/core/field_io.hpp"

/// Functions that a mechanic offers to scripts. A misuse is thrown, and reaches the author as an error at their line.
namespace gambol::world {

class World;

/// Thrown by a call that a script has misused. The script's file and line are added to it.
class CallError : public std::runtime_error {
 public:
  CallError(const std::string& cause, const std::string& fix) : std::runtime_error(cause + "; " + fix) {}
};

/// The value, or else throws the error as a CallError.
template <class T>
T or_call_error(Result<T> result) {
  if (!result) throw CallError{result.error().cause, result.error().fix};
  if constexpr (!std::is_void_v<T>) return std::move(*result);
}

/// What a script passed to a call, taken from left to right. Each wrong one throws a CallError that names it.
class Arguments {
 public:
  Arguments(const World& world, std::span<const Value> values, Location where = {})
      : world_(world), values_(values), where_(std::move(where)) {}

  /// The line that made the call.
  const Location& where() const { return where_; }

  /// T is anything that a field list can hold.
  template <class T>
  T next(std::string_view name, Range range = {}) {
    T result{};
    read(take(), name, [&](FieldVisitor& visit) { visit.walk(result, range); });
    return result;
  }

  template <class T>
  T next_or(std::string_view name, T fallback, Range range = {}) {
    if (const Value& value = take(); !value.is_null()) {
      read(value, name, [&](FieldVisitor& visit) { visit.walk(fallback, range); });
    }
    return fallback;
  }

  /// An entity that is here now, given as itself or by name.
  Entity entity(std::string_view name);
  /// For a call that works both on `game` and on an entity. Takes nothing and returns null if no entity comes next.
  Entity receiver();
  /// A position, or an entity that stands for its own.
  Vec3 place(std::string_view name);

 private:
  const Value& take();
  static void read(const Value& value, std::string_view name, const FieldWalk& walk);

  const World& world_;
  std::span<const Value> values_;
  Location where_;
};

/// The bit of one of the game's controls. Throws a CallError if it has none of that name.
std::uint64_t control_bit(const World& world, std::string_view control);

/// A function that scripts call as `game.name(...)`. One whose first argument is an entity is also `entity:name(...)`.
/// It is plain C++, so a mechanic needs no Lua to offer one.
struct Call {
  enum class Effect : std::uint8_t {
    Looks,
    Changes,  ///< A playtest may use it only in its set-up.
  };

  std::string_view name;
  Effect effect;
  Value (*run)(World& world, Arguments& arguments);
};

}  // namespace gambol::world
