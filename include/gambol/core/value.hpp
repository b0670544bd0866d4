#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "gambol/core/error.hpp"
#include "gambol/core/handle.hpp"
#include "gambol/core/math.hpp"
#include "gambol/core/recycling.hpp"

namespace gambol {

/// Plain data of any shape. TOML files, glTF properties, Lua tables, events and snapshots all pass through it.
class Value {
 public:
  using List = std::vector<Value>;
  using Member = std::pair<std::string, Value>;
  using Table = recycling::Vector<Member>;  ///< Sorted by key, so that its order never depends on its history.

  /// How deep a value may nest. Whatever reads one from outside checks this, so that walking it is safe.
  static constexpr int max_depth = 48;

  // NOLINTBEGIN(google-explicit-constructor): a Value stands in for any of these.
  Value() = default;
  Value(bool flag) : data_(flag) {}
  Value(int number) : data_(std::int64_t{number}) {}
  Value(std::int64_t number) : data_(number) {}
  Value(double number) : data_(number) {}
  Value(const char* text) : data_(std::string{text}) {}
  Value(std::string text) : data_(std::move(text)) {}
  Value(const Vec3& vector) : data_(vector) {}
  Value(Entity entity) : data_(entity) {}
  Value(List items) : data_(std::move(items)) {}
  // NOLINTEND(google-explicit-constructor)

  // Out of line: a recursive variant is slow to compile wherever it is copied.
  Value(const Value& other);
  Value(Value&& other) noexcept;
  Value& operator=(const Value& other);
  Value& operator=(Value&& other) noexcept;
  ~Value();

  /// `members` may come in any order, but each key only once.
  static Value table(Table members = {});

  bool is_null() const { return data_.index() == 0; }
  /// The content if it is a T, else null. T is bool, std::int64_t, double, std::string, Vec3, Entity, List or Table.
  template <class T>
  const T* as() const {
    return std::get_if<T>(&data_);
  }
  /// A whole number or a real one.
  std::optional<double> number() const;

  /// Empty unless this is a list.
  const List& items() const;
  /// Empty unless this is a table.
  const Table& members() const;
  /// Null unless this is a table with that key.
  const Value* find(std::string_view key) const;
  /// A null value unless this is a table with that key.
  const Value& operator[](std::string_view key) const;

  /// Sets a member and returns it. What was not a table becomes one.
  Value& set(std::string_view key, Value value);
  /// Adds an item and returns it. What was not a list becomes one.
  Value& push(Value item);
  /// Removes a member and returns it, or a null value.
  Value take(std::string_view key);
  /// Lays `over` on top of this. Tables merge key by key; anything else is replaced.
  void merge(const Value& over);

  /// Where an author wrote this, if one did. It plays no part in comparing, hashing or saving.
  Location origin() const { return origin_ ? *origin_ : Location{}; }
  void set_origin(Location origin) { origin_ = std::make_shared<const Location>(std::move(origin)); }

  /// A short form for messages: 5, "five", a list.
  std::string describe() const;

  bool operator==(const Value& other) const;

 private:
  std::variant<std::monostate, bool, std::int64_t, double, std::string, Vec3, Entity, List, Table> data_;
  std::shared_ptr<const Location> origin_;
};

}  // namespace gambol
