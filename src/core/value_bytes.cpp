#include "value_bytes.hpp"

#include <cmath>

namespace gambol {
namespace {

/// These letters are in users' files: add to them, but never change one.
enum class Kind : char {
  Null = 'n',
  False = 'f',
  True = 't',
  Integer = 'i',
  Real = 'r',
  Text = 's',
  Vector = 'v',
  Entity = 'e',
  List = 'l',
  Table = 'm',
};

void append_count(std::string& bytes, std::size_t count) { append_raw(bytes, static_cast<std::uint32_t>(count)); }

void append_text(std::string& bytes, const std::string& text) {
  append_count(bytes, text.size());
  bytes += text;
}

class ValueParser {
 public:
  explicit ValueParser(std::string_view bytes) : rest_(bytes) {}

  bool finished_cleanly() const { return ok_ && rest_.empty(); }

  Value value(int depth) {
    // A snapshot adds a few levels of its own around the deepest value that a game can make.
    ok_ = ok_ && depth < 2 * Value::max_depth && ++values_ < max_parsed_values;
    switch (raw<Kind>()) {
      case Kind::Null: return {};
      case Kind::False: return false;
      case Kind::True: return true;
      case Kind::Integer: return raw<std::int64_t>();
      case Kind::Real: return raw<double>();
      case Kind::Text: return text();
      case Kind::Vector: return Vec3{raw<float>(), raw<float>(), raw<float>()};  // Braces fix the order.
      case Kind::Entity: return Entity::from_bits(raw<std::uint64_t>());
      case Kind::List: return list(depth);
      case Kind::Table: return table(depth);
    }
    ok_ = false;
    return {};
  }

 private:
  template <class Number>
  Number raw() {
    Number number{};
    ok_ = ok_ && take_raw(rest_, number);
    return number;
  }

  std::string text() {
    const auto size = raw<std::uint32_t>();
    ok_ = ok_ && size <= rest_.size();
    if (!ok_) return {};
    std::string result{rest_.substr(0, size)};
    rest_.remove_prefix(size);
    return result;
  }

  Value list(int depth) {
    Value::List items;
    for (auto left = raw<std::uint32_t>(); ok_ && left > 0; --left) items.push_back(value(depth + 1));
    return items;
  }

  Value table(int depth) {
    Value::Table members;
    for (auto left = raw<std::uint32_t>(); ok_ && left > 0; --left) {
      std::string key = text();
      ok_ = ok_ && (members.empty() || members.back().first < key);
      members.emplace_back(std::move(key), value(depth + 1));
    }
    return Value::table(std::move(members));
  }

  std::string_view rest_;
  std::size_t values_ = 0;
  bool ok_ = true;
};

}  // namespace

void append_value(std::string& bytes, const Value& value) {
  if (const auto* flag = value.as<bool>()) {
    append_raw(bytes, *flag ? Kind::True : Kind::False);
  } else if (const auto* whole = value.as<std::int64_t>()) {
    append_raw(bytes, Kind::Integer);
    append_raw(bytes, *whole);
  } else if (const auto* real = value.as<double>()) {
    append_raw(bytes, Kind::Real);
    append_raw(bytes, *real);
  } else if (const auto* text = value.as<std::string>()) {
    append_raw(bytes, Kind::Text);
    append_text(bytes, *text);
  } else if (const auto* vector = value.as<Vec3>()) {
    append_raw(bytes, Kind::Vector);
    for (int axis = 0; axis < 3; ++axis) append_raw(bytes, (*vector)[axis]);
  } else if (const auto* entity = value.as<Entity>()) {
    append_raw(bytes, Kind::Entity);
    append_raw(bytes, entity->bits());
  } else if (const auto* list = value.as<Value::List>()) {
    append_raw(bytes, Kind::List);
    append_count(bytes, list->size());
    for (const Value& item : *list) append_value(bytes, item);
  } else if (const auto* table = value.as<Value::Table>()) {
    append_raw(bytes, Kind::Table);
    append_count(bytes, table->size());
    for (const auto& [key, member] : *table) {
      append_text(bytes, key);
      append_value(bytes, member);
    }
  } else {
    append_raw(bytes, Kind::Null);
  }
}

std::optional<Value> parse_value(std::string_view bytes) {
  ValueParser parser{bytes};
  Value value = parser.value(0);
  if (!parser.finished_cleanly()) return std::nullopt;
  return value;
}

}  // namespace gambol
