#include "scramble.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <map>

#include "gambol/core/archive.hpp"
#include "gambol/core/text.hpp"

namespace gambol::fuzz {
namespace {

constexpr ArchiveFormat input_format{"fuzz", 1};

std::size_t place_among(std::size_t count, Random& random) {
  return static_cast<std::size_t>(random.integer(0, static_cast<std::int64_t>(count) - 1));
}

/// Whether its keys are names that a game chose.
bool is_map(const Value& table) {
  const Value::Table& members = table.members();
  return members.size() > 2 && !members.front().second.members().empty() &&
         std::ranges::all_of(members, [&](const Value::Member& member) {
           return std::ranges::equal(member.second.members(), members.front().second.members(), {},
                                     &Value::Member::first, &Value::Member::first);
         });
}

/// Everything inside a value, by its shape.
struct Survey {
  std::map<std::string, std::vector<const Value*>> places;

  explicit Survey(const Value& value) { add(value, ""); }

  void add(const Value& value, const std::string& shape) {
    places[shape].push_back(&value);
    for (const Value& item : value.items()) add(item, shape + "[]");
    const bool keys_are_data = is_map(value);
    for (const auto& [key, member] : value.members()) add(member, shape + "." + (keys_are_data ? "*" : key));
  }
};

Value other_integer(std::int64_t number, Random& random) {
  using Limits = std::numeric_limits<std::int64_t>;
  if (random.chance(0.05)) return random.chance(0.5) ? Limits::max() : Limits::min();
  if (random.chance(0.3)) return std::clamp<std::int64_t>(number, -1e15, 1e15) + random.integer(-2, 2);
  return static_cast<std::int64_t>(awkward_number(random));
}

Value other_real(Random& random) {
  using Limits = std::numeric_limits<double>;
  if (random.chance(0.03)) return random.chance(0.5) ? Limits::quiet_NaN() : Limits::infinity();
  return awkward_number(random);
}

Value other_vector(Vec3 vector, Random& random) {
  const auto number = static_cast<float>(awkward_number(random));
  if (random.chance(0.4)) return Vec3{number};
  vector[static_cast<int>(random.integer(0, 2))] = number;
  return vector;
}

Value other_list(Value::List items, const Value& stranger, Random& random) {
  if (items.empty()) return Value::List{stranger};
  const std::size_t place = place_among(items.size(), random);
  switch (random.integer(0, 4)) {
    case 0: items.clear(); break;
    case 1: items.erase(items.begin() + static_cast<std::ptrdiff_t>(place)); break;
    case 2: std::swap(items[place], items.front()); break;
    default: items.insert(items.end(), items.size() < 50 && random.chance(0.3) ? 40 : 1, Value{items[place]});
  }
  return items;
}

Value other_value(const Value& old, const std::string& shape, const Survey& survey, const Spares& spares,
                  Random& random) {
  const Value& stranger = *pick(pick(survey.places, random).second, random);
  if (random.chance(0.03)) return stranger;
  if (const Value& kin = *pick(survey.places.at(shape), random); kin != old && random.chance(0.4)) return kin;
  if (const auto* flag = old.as<bool>()) return !*flag;
  if (const auto* whole = old.as<std::int64_t>()) return other_integer(*whole, random);
  if (old.as<double>() != nullptr) return other_real(random);
  if (const auto* vector = old.as<Vec3>()) return other_vector(*vector, random);
  if (old.as<std::string>() != nullptr) return pick(spares.texts, random);
  if (old.as<Entity>() != nullptr) return pick(spares.entities, random);
  if (old.as<Value::List>() != nullptr) {
    const auto items = survey.places.find(shape + "[]");
    return other_list(old.items(), items != survey.places.end() ? *pick(items->second, random) : stranger, random);
  }
  if (old.members().empty()) return random.chance(0.5) ? other_real(random) : stranger;
  Value table = old;
  table.take(pick(old.members(), random).first);
  return table;
}

}  // namespace

double awkward_number(Random& random) {
  static constexpr std::array numbers{0.0,  0.0,  1e-30, 1e-4,  1e-3,  0.01,  0.05, 0.5, 1.0, 1.0, 2.0, 3.0, 5.0,
                                      10.0, 60.0, 90.0,  100.0, 180.0, 360.0, 1e3,  1e4, 1e5, 1e6, 1e9, 1e9, 1e15};
  const double number = pick(numbers, random);
  return random.chance(0.25) ? -number : number;
}

std::string scramble_bytes(std::string bytes, Random& random) {
  static constexpr std::string_view marks{"\0\1\x7F\x80\xFF\xFF\n\r \"'[]{}.,:=#\\-9", 23};
  for (std::int64_t edits = random.integer(1, 3); edits > 0; --edits) {
    if (bytes.empty()) bytes += ' ';
    // Headers are at the start, and decide the most.
    const std::size_t at =
        place_among(random.chance(0.3) ? std::min<std::size_t>(bytes.size(), 64) : bytes.size(), random);
    const std::size_t length = place_among(24, random) + 1;
    switch (random.integer(0, 5)) {
      case 0: bytes[at] = static_cast<char>(random.bits()); break;
      case 1: bytes[at] = pick(marks, random); break;
      case 2: bytes.insert(at, random.chance(0.1) ? 100 * length : 1, pick(marks, random)); break;
      case 3: bytes.erase(at, random.chance(0.1) ? bytes.size() : length); break;
      case 4: bytes.replace(at, 4, 4, pick(marks, random)); break;
      default: bytes.insert(at, bytes.substr(place_among(bytes.size(), random), length));
    }
  }
  return bytes;
}

void Spares::add_all_in(const Value& value) {
  if (value.as<std::string>() != nullptr) texts.push_back(value);
  if (value.as<Entity>() != nullptr) entities.push_back(value);
  for (const Value& item : value.items()) add_all_in(item);
  for (const auto& [key, member] : value.members()) add_all_in(member);
}

void scramble(Value& value, Random& random) {
  Spares spares;
  spares.add_all_in(value);
  scramble(value, spares, random);
}

void scramble(Value& value, const Spares& spares, Random& random) {
  const Survey survey{value};
  const auto& [shape, places] = pick(survey.places, random);
  const Value* place = pick(places, random);
  Value changed = other_value(*place, shape, survey, spares, random);
  *const_cast<Value*>(place) = std::move(changed);  // NOLINT(*-const-cast): it lies inside `value`.
}

std::vector<std::string> shapes_in(const Value& value) { return keys_of(Survey{value}.places); }

std::string encode(const Value& value) { return pack_archive(input_format, value); }
Value decode(const std::string& bytes) { return unpack_archive(input_format, bytes, {}).value_or(Value{}); }

}  // namespace gambol::fuzz
