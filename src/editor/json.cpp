#include "json.hpp"

#include <charconv>
#include <cmath>

#include <fmt/format.h>

namespace gambol::editor {
namespace {

Json shortest_number(double number) {
  if (std::abs(number) < 1e15 && number == std::floor(number)) return static_cast<std::int64_t>(number);
  const std::string text = fmt::format("{}", static_cast<float>(number));
  std::from_chars(text.data(), text.data() + text.size(), number);
  return number;
}

}  // namespace

Json json_of(const Value& value) {
  if (const auto* flag = value.as<bool>()) return *flag;
  if (const auto* whole = value.as<std::int64_t>()) return *whole;
  if (const auto* real = value.as<double>()) return shortest_number(*real);
  if (const auto* text = value.as<std::string>()) return *text;
  if (const auto* vector = value.as<Vec3>()) return json_of(Value::List{vector->x, vector->y, vector->z});
  Json json;
  if (value.as<Value::List>() != nullptr) json = Json::array();
  if (value.as<Value::Table>() != nullptr) json = Json::object();
  for (const Value& item : value.items()) json.push_back(json_of(item));
  for (const auto& [key, member] : value.members()) {
    if (!member.is_null()) json[key] = json_of(member);
  }
  return json;
}

std::string file_text(const Json& json) { return json.dump(1, '\t', false, Json::error_handler_t::replace) + "\n"; }

}  // namespace gambol::editor
