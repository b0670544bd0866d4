#pragma once

#include <array>
#include <concepts>
#include <cstdint>
#include <limits>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "gambol/core/value.hpp"

namespace gambol {

/// What a number may be when it is read from outside. The default keeps sums and squares far from overflow.
struct Range {
  double low = -1e9;
  double high = 1e9;
  bool one_for_all = false;  ///< Lets a single number stand for a whole vector, as for a scale.
};
inline constexpr Range non_negative{.low = 0.0};
inline constexpr Range positive{.low = 1e-4};
inline constexpr Range zero_to_one{0.0, 1.0};

/// Linear red, green and blue. Files give it as "#rrggbb" in sRGB, or as three linear numbers.
struct Color {
  Vec3 linear{1.0f};

  static std::optional<Color> from_hex(std::string_view text);
};

/// Walks the fields of a type, which lists them once:
///
///     void visit_fields(FieldVisitor& visit) {
///       visit("speed_mps", speed_mps, positive);
///       visit("target", target);
///     }
///
/// That one list reads TOML, and gives the snapshot, the hash, the save file and Lua's view.
/// A field is a number, bool, string, vector, rotation, colour, entity or Value; an enum with an `enum_names(E)`
/// beside it; another type with a field list; or a std::vector, std::optional or string-keyed std::map of those.
class FieldVisitor {
 public:
  FieldVisitor() = default;
  FieldVisitor(const FieldVisitor&) = delete;
  FieldVisitor& operator=(const FieldVisitor&) = delete;
  virtual ~FieldVisitor() = default;

  template <class T>
  void operator()(std::string_view name, T& field, Range range = {}) {
    if (!enter_field(name)) return;
    walk(field, range);
    leave();
  }

  /// Visits something that has no name: the root, or an item of a list.
  template <class T>
  void walk(T& field, Range range = {}) {
    if constexpr (requires { field.visit_fields(*this); }) {
      if (!begin_table()) return;
      field.visit_fields(*this);
      end_table();
    } else if constexpr (std::is_enum_v<T>) {
      auto index = static_cast<std::size_t>(field);
      visit_choice(index, enum_names(field));
      assign(field, index);
    } else if constexpr (std::same_as<T, std::int64_t> || std::same_as<T, std::uint64_t>) {
      auto wide = static_cast<std::int64_t>(field);
      visit_integer(wide, widened(range, std::is_signed_v<T> ? 1e15 : 1e19));
      assign(field, wide);
    } else if constexpr (std::integral<T> && !std::same_as<T, bool>) {
      std::int64_t wide = field;
      visit_integer(wide, {glm::max<double>(range.low, std::numeric_limits<T>::min()),
                           glm::min<double>(range.high, std::numeric_limits<T>::max())});
      assign(field, wide);
    } else if constexpr (std::same_as<T, float>) {
      visit_floats({&field, 1}, range);
    } else if constexpr (std::same_as<T, Vec2> || std::same_as<T, Vec3>) {
      visit_floats({&field.x, std::size_t{T::length()}}, range);
    } else {
      visit_plain(field);
    }
  }

  void walk(Transform& transform, Range range = {});

  template <class T, class Allocator>
  void walk(std::vector<T, Allocator>& items, Range range = {}) {
    if (const std::size_t count = begin_list(items.size()); count != items.size()) items.resize(count);
    for (std::size_t i = 0; i < items.size(); ++i) {
      enter_item(i);
      walk(items[i], range);
      leave();
    }
  }

  template <class T>
  void walk(std::optional<T>& maybe, Range range = {}) {
    if (visit_presence(maybe.has_value()) != maybe.has_value()) maybe = maybe ? std::nullopt : std::optional{T{}};
    if (maybe) walk(*maybe, range);
  }

  template <class T>
  void walk(std::map<std::string, T, std::less<>>& map, Range range = {}) {
    if (!begin_table()) return;
    for (const std::string& key : keys_to_read()) map.try_emplace(key);
    for (auto& [key, item] : map) {
      note_key(key);
      (*this)(key, item, range);
    }
    end_table();
  }

 protected:
  // Internal, all of these: a type lists its fields, and only we write visitors.
  /// False skips the field. Each true is followed by its content, then by leave().
  virtual bool enter_field(std::string_view name) = 0;
  virtual void enter_item(std::size_t index) = 0;
  virtual void leave() = 0;
  virtual bool begin_table() = 0;
  virtual void end_table() {}
  /// These two are for maps, whose keys are data and not part of the field list.
  virtual std::vector<std::string> keys_to_read() { return {}; }
  virtual void note_key(const std::string& /*key*/) {}
  /// These two return what the field should become.
  virtual std::size_t begin_list(std::size_t size) = 0;
  virtual bool visit_presence(bool present) = 0;

  virtual void visit_integer(std::int64_t& number, Range range) = 0;
  virtual void visit_floats(std::span<float> numbers, Range range) = 0;
  virtual void visit_choice(std::size_t& index, std::span<const std::string_view> names) = 0;
  virtual void visit_plain(bool& flag) = 0;
  virtual void visit_plain(std::string& text) = 0;
  virtual void visit_plain(Quat& rotation) = 0;
  virtual void visit_plain(Color& color) = 0;
  virtual void visit_plain(Entity& entity) = 0;
  virtual void visit_plain(Value& value) = 0;

 private:
  /// Writes only on a change, so that a visitor that just looks is safe on shared, constant data.
  template <class T, class Wide>
  static void assign(T& field, Wide wide) {
    if (field != static_cast<T>(wide)) field = static_cast<T>(wide);
  }

  /// The default range would cut 64-bit fields short. Signed ones count, and must stay far from overflow; unsigned
  /// ones are masks, seeds and hashes, and may be anything.
  static Range widened(Range range, double limit) {
    return {range.low == Range{}.low ? -limit : range.low, range.high == Range{}.high ? limit : range.high};
  }
};

inline void FieldVisitor::walk(Transform& transform, Range range) {
  if (!begin_table()) return;
  (*this)("position", transform.position, range);
  (*this)("rotation", transform.rotation);
  end_table();
}

/// A map that a field list can hold.
template <class T>
using NameMap = std::map<std::string, T, std::less<>>;

/// Shows a visitor that only looks, such as a writer or a hasher, the fields of something constant.
template <class T>
void show_fields(FieldVisitor& looker, const T& object) {
  looker.walk(const_cast<T&>(object));  // NOLINT(cppcoreguidelines-pro-type-const-cast): one list serves both ways.
}

}  // namespace gambol
