#include "gambol/core/value.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace gambol {
namespace {

template <class Table>
auto place_of(Table& table, std::string_view key) {
  return std::ranges::lower_bound(table, key, {}, [](const auto& member) -> std::string_view { return member.first; });
}

}  // namespace

Value::Value(const Value& other) = default;
Value::Value(Value&& other) noexcept = default;
Value& Value::operator=(const Value& other) = default;
Value& Value::operator=(Value&& other) noexcept = default;
Value::~Value() = default;

Value Value::table(Table members) {
  std::ranges::sort(members, {}, &Member::first);
  Value result;
  result.data_ = std::move(members);
  return result;
}

std::optional<double> Value::number() const {
  if (const auto* whole = as<std::int64_t>()) return static_cast<double>(*whole);
  if (const auto* real = as<double>()) return *real;
  return std::nullopt;
}

const Value::List& Value::items() const {
  static const List none;
  const auto* list = as<List>();
  return list != nullptr ? *list : none;
}

const Value::Table& Value::members() const {
  static const Table none;
  const auto* table = as<Table>();
  return table != nullptr ? *table : none;
}

const Value* Value::find(std::string_view key) const {
  const auto place = place_of(members(), key);
  return place != members().end() && place->first == key ? &place->second : nullptr;
}

const Value& Value::operator[](std::string_view key) const {
  static const Value nothing;
  const Value* member = find(key);
  return member != nullptr ? *member : nothing;
}

Value& Value::set(std::string_view key, Value value) {
  auto& table = as<Table>() != nullptr ? std::get<Table>(data_) : data_.emplace<Table>();
  const auto place = place_of(table, key);
  if (place != table.end() && place->first == key) return place->second = std::move(value);
  return table.emplace(place, key, std::move(value))->second;
}

Value& Value::push(Value item) {
  auto& list = as<List>() != nullptr ? std::get<List>(data_) : data_.emplace<List>();
  return list.emplace_back(std::move(item));
}

Value Value::take(std::string_view key) {
  if (find(key) == nullptr) return {};
  auto& table = std::get<Table>(data_);
  const auto place = place_of(table, key);
  Value taken = std::move(place->second);
  table.erase(place);
  return taken;
}

void Value::merge(const Value& over) {
  if (as<Table>() == nullptr || over.as<Table>() == nullptr) {
    *this = over;
    return;
  }
  auto& table = std::get<Table>(data_);
  const std::size_t old_count = table.size();
  for (const Member& member : over.members()) {
    const std::span old{table.data(), old_count};
    if (const auto place = place_of(old, member.first); place != old.end() && place->first == member.first) {
      place->second.merge(member.second);
    } else {
      table.push_back(member);
    }
  }
  if (table.size() > old_count) std::ranges::sort(table, {}, &Member::first);
  if (over.origin_) origin_ = over.origin_;
}

std::string Value::describe() const {
  constexpr std::size_t longest_text = 60;
  if (const auto* flag = as<bool>()) return *flag ? "true" : "false";
  if (const auto* whole = as<std::int64_t>()) return fmt::to_string(*whole);
  if (const auto* real = as<double>()) return fmt::format("{:g}", *real);
  if (const auto* text = as<std::string>()) {
    return fmt::format("\"{}{}\"", text->substr(0, longest_text), text->size() > longest_text ? "..." : "");
  }
  if (const auto* v = as<Vec3>()) return fmt::format("({:g}, {:g}, {:g})", v->x, v->y, v->z);
  if (as<Entity>() != nullptr) return "an entity";
  if (const auto* list = as<List>()) return fmt::format("a list of {}", list->size());
  return is_null() ? "nothing" : "a table";
}

bool Value::operator==(const Value& other) const { return data_ == other.data_; }

}  // namespace gambol
