#include "gambol/runtime/state.hpp"

#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "gambol/core/text.hpp"
#include "gambol/runtime/logs.hpp"
#include "rebind.hpp"

namespace gambol::runtime {
namespace {

constexpr std::string_view world_key = "world";

std::string rounded(double number) { return fmt::format("{}", std::round(number * 1000) / 1000 + 0.0); }

Value with_names(const Value& value, const world::World& world) {
  if (const auto* entity = value.as<Entity>()) {
    return world.exists(*entity) ? Value{world.info(*entity).name} : *entity ? Value{"(destroyed)"} : Value{};
  }
  if (value.as<Value::List>() == nullptr && value.as<Value::Table>() == nullptr) return value;
  Value named = value.as<Value::List>() != nullptr ? Value::List{} : Value::table();
  for (const Value& item : value.items()) named.push(with_names(item, world));
  for (const auto& [key, member] : value.members()) named.set(key, with_names(member, world));
  return named;
}

struct NamedState {
  Value entities = Value::table();
  Value rest;
};

NamedState named_state(world::World& world) {
  NamedState state{.rest = with_names(world.snapshot(), world)};
  const Value entities = state.rest.take("entities");
  for (Value entity : entities.items()) {
    for (const char* bookkeeping : {"id", "prefab_tags"}) entity.take(bookkeeping);
    const Value components = entity.take("components");
    for (const auto& [component, fields] : components.members()) entity.set(component, fields);
    const std::string& room = *entity["room"].as<std::string>();
    const std::string& name = *entity["name"].as<std::string>();
    const std::string key = room == world.room().name ? name : fmt::format("{}/{}", room, name);
    state.entities.set(key, std::move(entity));
  }
  return state;
}

/// A list of plain values, such as a rotation, reads better whole.
bool has_parts(const Value& value) {
  return !value.members().empty() || std::ranges::any_of(value.items(), [](const Value& item) {
    return item.as<Value::Table>() != nullptr || item.as<Value::List>() != nullptr;
  });
}

std::set<std::string> keys_of_both(const Value& first, const Value& second) {
  std::set<std::string> keys;
  for (const Value* table : {&first, &second}) {
    for (const auto& [key, member] : table->members()) keys.insert(key);
  }
  return keys;
}

void compare(const std::string& path, const Value& first, const Value& second, std::vector<Parting::Field>& found) {
  if (first.as<Value::Table>() != nullptr && second.as<Value::Table>() != nullptr) {
    for (const std::string& key : keys_of_both(first, second))
      compare(fmt::format("{}.{}", path, key), first[key], second[key], found);
  } else if (has_parts(first) && has_parts(second) && first.items().size() == second.items().size()) {
    for (std::size_t i = 0; i < first.items().size(); ++i)
      compare(fmt::format("{}[{}]", path, i + 1), first.items()[i], second.items()[i], found);
  } else if (to_json(first) != to_json(second)) {  // As text, since a hash tells 0 from -0.
    found.push_back({path, first, second});
  }
}

std::string pool_hash(world::World& world, std::size_t type) {
  Hasher hasher;
  world.pool(type).hash(hasher);
  return hash_text(hasher.result());
}

}  // namespace

std::vector<Parting::Field> differences(world::World& first, world::World& second) {
  const NamedState ours = named_state(first);
  const NamedState theirs = named_state(second);
  std::vector<Parting::Field> found;
  const std::string& player = first.info(first.player()).name;
  compare(player, ours.entities[player], theirs.entities[player], found);
  for (const std::string& name : keys_of_both(ours.entities, theirs.entities)) {
    if (name != player) compare(name, ours.entities[name], theirs.entities[name], found);
  }
  compare(std::string{world_key}, ours.rest, theirs.rest, found);

  // A hash also takes in results that are no fields, such as poses.
  const auto& types = first.game().registry.components();
  for (std::size_t type = 0; found.empty() && type < std::min(types.size(), second.game().registry.components().size());
       ++type)
    compare(fmt::format("(the results of {})", types[type].name), pool_hash(first, type), pool_hash(second, type),
            found);
  if (found.empty()) found.push_back({"(the hash)", hash_text(first.hash()), hash_text(second.hash())});
  return found;
}

std::string brief_text(const Value& value, const world::World& world) {
  if (const auto* text = value.as<std::string>()) return *text;
  if (const auto* real = value.as<double>()) return rounded(*real);
  if (const auto* v = value.as<Vec3>()) return fmt::format("({}, {}, {})", rounded(v->x), rounded(v->y), rounded(v->z));
  if (const auto* entity = value.as<Entity>(); entity != nullptr && *entity)
    return world.last_name(*entity) != nullptr ? *world.last_name(*entity) : "(destroyed)";
  if (value.is_null() || value.as<Entity>() != nullptr) return "none";
  std::vector<std::string> parts;
  for (const Value& item : value.items()) parts.push_back(brief_text(item, world));
  for (const auto& [key, member] : value.members()) parts.push_back(key + ": " + brief_text(member, world));
  if (value.as<Value::List>() != nullptr) return fmt::format("[{}]", fmt::join(parts, ", "));
  return value.as<Value::Table>() != nullptr ? fmt::format("{{{}}}", fmt::join(parts, ", ")) : value.describe();
}

Result<Value> state_of(world::World& world, const std::string& name) {
  NamedState state = named_state(world);
  if (state.entities.find(name) != nullptr) return state.entities.take(name);
  if (name == world_key) return std::move(state.rest);
  const std::vector<std::string> known = keys_of(state.entities.members());
  const auto elsewhere = std::ranges::find_if(known, [&](const std::string& key) { return key.ends_with("/" + name); });
  return fail({}, fmt::format("on tick {} there is no entity named '{}'", world.tick(), name),
              elsewhere != known.end() ? fmt::format("did you mean '{}'?", *elsewhere)
                                       : suggest_name(name, known, "--events shows what is spawned, and when"));
}

std::vector<std::string> field_lines(const std::string& path, const Value& value) {
  if (!has_parts(value)) return {fmt::format("{} = {}", path, to_json(value))};
  std::vector<std::string> lines;
  const auto add = [&](const std::string& part_path, const Value& part) {
    std::ranges::move(field_lines(part_path, part), std::back_inserter(lines));
  };
  for (const auto& [key, member] : value.members()) add(fmt::format("{}.{}", path, key), member);
  for (int i = 0; const Value& item : value.items()) add(fmt::format("{}[{}]", path, ++i), item);
  return lines;
}

std::optional<Parting> find_parting(ReplayRun& first, ReplayRun& second, const std::function<bool()>& after_tick) {
  world::World& ours = first.world();
  world::World& theirs = second.world();
  const std::vector<std::string> their_controls = keys_of(theirs.game().controls.bindings);
  std::optional<std::int64_t> input_tick;
  // Hashes, since a snapshot on each tick would change both runs.
  for (bool goes_on = true; ours.hash() == theirs.hash(); goes_on = after_tick()) {
    if (!goes_on || first.done() || second.done()) return std::nullopt;
    first.step();
    second.step();
    if (!input_tick && ours.commands() != rebind(theirs.commands(), their_controls, ours.game().controls))
      input_tick = ours.tick();
  }
  return Parting{ours.tick(), differences(ours, theirs), input_tick};
}

}  // namespace gambol::runtime
