#include "sources.hpp"

#include <algorithm>
#include <charconv>

#include <fmt/format.h>

#include "gambol/core/text.hpp"
#include "gambol/world/game_state.hpp"

namespace gambol::hud {
namespace {

using ComponentType = world::Registry::ComponentType;

// Scripts come in a later row than the HUD, so their state is known here only by name.
constexpr std::string_view script_component = "script";

std::vector<std::string> split_path(std::string_view text) {
  std::vector<std::string> path{""};
  for (const char letter : text) {
    if (letter == '.') {
      path.emplace_back();
    } else {
      path.back() += letter;
    }
  }
  return path;
}

template <class Types>
std::optional<std::size_t> place_named(const Types& types, std::string_view name) {
  const auto match = std::ranges::find_if(types, [&](const auto& type) { return type.name == name; });
  return match != types.end() ? std::optional<std::size_t>{match - types.begin()} : std::nullopt;
}

const world::Prefab::Part* part_of(const world::Prefab& prefab, std::size_t type) {
  const auto part = std::ranges::find(prefab.parts, type, &world::Prefab::Part::type);
  return part != prefab.parts.end() ? &*part : nullptr;
}

Value keys_in(const ComponentType& type, const world::Prefab::Part& part) {
  return write_fields([&](FieldVisitor& visit) { type.visit_def(part.def.get(), visit); });
}

/// A member of a table, an item of a list counted from 1, or an axis of a vector.
Value step_into(const Value& value, std::string_view name) {
  if (const auto* vector = value.as<Vec3>()) {
    const std::size_t axis = name.size() == 1 ? std::string_view{"xyz"}.find(name) : std::string_view::npos;
    return axis < 3 ? Value{(*vector)[static_cast<int>(axis)]} : Value{};
  }
  std::size_t place = 0;
  std::from_chars(name.data(), name.data() + name.size(), place);
  return place >= 1 && place <= value.items().size() ? value.items()[place - 1] : value[name];
}

// Checking. A game's components link last, so its player and rooms are known by then.

const world::Prefab* prefab_named(const std::string& name, const world::Linker& linker) {
  if (name == "game") return &linker.prefab();
  if (name == "player") return linker.game().player;
  for (const auto& [room_name, room] : linker.game().rooms) {
    if (const world::Placement* placement = room.find(name)) return placement->prefab;
  }
  return nullptr;
}

Result<> check_field(const std::string& field, const ComponentType& type, const world::Prefab::Part& part) {
  const auto pool = type.make_pool();
  const Entity sample{0, 1};
  pool->add(sample, part.def.get());
  Value fields = keys_in(type, part);
  fields.merge(write_fields([&](FieldVisitor& visit) { pool->visit(sample, visit); }));
  if (fields.find(field) != nullptr) return {};
  return fail({}, fmt::format("{} has no field '{}'", type.name, field),
              suggest_name(field, keys_of(fields.members()), "see docs/components.md"));
}

Result<> check_entity_path(std::span<const std::string> path, const world::Linker& linker) {
  const auto& types = linker.game().registry.components();
  std::vector<std::string> known{"state", "name", "prefab", "position"};
  if (path.size() < 2 || std::ranges::count(known, path[1]) > 0) return {};
  const auto type = place_named(types, path[1]);
  if (!type) {
    std::ranges::copy(names_of(types), std::back_inserter(known));
    const auto closest = closest_name(path[1], known);
    return fail({}, fmt::format("an entity has no '{}'", path[1]),
                fmt::format("did you mean '{}'?", closest.value_or("state." + path[1])));
  }
  const world::Prefab* prefab = prefab_named(path[0], linker);
  if (prefab == nullptr) return {};
  const world::Prefab::Part* part = part_of(*prefab, *type);
  if (part == nullptr) return fail({}, fmt::format("'{}' has no {}", path[0], path[1]), "add one to its prefab");
  return path.size() > 2 ? check_field(path[2], types[*type], *part) : Result<>{};
}

Result<> check_path(std::span<const std::string> path, bool has_item, const world::Linker& linker) {
  if (std::ranges::count(path, "") > 0)
    return fail({}, "a path has a name missing", "write it like \"@game.state.coins\"");
  if (path[0] == "item" && !has_item) return fail({}, "there is no @item here", "give the element an `each`");
  if (path[0] == "tagged" && path.size() < 2) return fail({}, "@tagged needs a tag", "write it like \"@tagged.enemy\"");
  return path[0] == "item" || path[0] == "tagged" ? Result<>{} : check_entity_path(path, linker);
}

/// A script may spawn something under any name, so an unknown one is suspect only if it is close to a known one.
std::optional<std::string> likely_slip(const std::string& root, const world::Linker& linker) {
  std::vector<std::string> known{"game", "player", "item", "tagged"};
  for (const auto& [name, room] : linker.game().rooms)
    std::ranges::copy(names_of(room.placements), std::back_inserter(known));
  return std::ranges::count(known, root) > 0 ? std::nullopt : closest_name(root, known);
}

}  // namespace

bool link_source(Source& source, bool has_item, world::Linker& linker) {
  const auto* text = source.written.as<std::string>();
  if (text == nullptr || !text->starts_with('@')) return false;
  source.path = split_path(std::string_view{*text}.substr(1));
  if (const auto checked = check_path(source.path, has_item, linker); !checked) {
    linker.diagnostics().error({source.written.origin(), checked.error().cause, checked.error().fix});
  } else if (const auto meant = likely_slip(source.path[0], linker)) {
    linker.diagnostics().warning({source.written.origin(), fmt::format("no room has a '{}'", source.path[0]),
                                  fmt::format("did you mean '{}'?", *meant)});
  }
  return true;
}

Value SourceReader::read(const Source& source, const Value& item) {
  std::span<const std::string> path = source.path;
  if (path.empty()) return source.written;
  Value value = item;
  if (path[0] == "tagged") {
    path = path.subspan(1);
    value = Value::List{};
    for (const Entity entity : world_.entities()) {
      if (world_.has_tag(entity, path[0])) value.push(entity);
    }
  } else if (path[0] != "item") {
    value = world_.find(path[0]);
  }
  for (std::size_t i = 1; i < path.size(); ++i) {
    const Entity* entity = value.as<Entity>();
    value = entity != nullptr ? member(*entity, path[i], i + 1 < path.size() ? path[i + 1] : "")
                              : step_into(value, path[i]);
  }
  const Entity* entity = value.as<Entity>();
  return entity != nullptr && !world_.alive(*entity) ? Value{} : value;
}

Value SourceReader::member(Entity entity, std::string_view name, std::string_view next) {
  if (!world_.alive(entity)) return {};
  const world::EntityInfo& info = world_.info(entity);
  if (name == "name") return info.name;
  if (name == "prefab") return info.prefab->name;
  if (name == "position") return info.transform.position;
  if (name == "state" && info.prefab == world_.game().rules) return world_.service<world::GameState>().state;

  const auto& types = world_.game().registry.components();
  const auto type = place_named(types, name == "state" ? script_component : name);
  const world::Prefab::Part* part = type ? part_of(*info.prefab, *type) : nullptr;
  if (part == nullptr) return {};
  const Value& state = component_state(entity, *type);
  if (name == "state") return state["state"];
  return next.empty() || state.find(next) != nullptr ? state : keys_in(types[*type], *part);
}

// NOLINTBEGIN(cppcoreguidelines-pro-type-const-cast): a writer of fields only looks.
const Value& SourceReader::component_state(Entity entity, std::size_t type) {
  const auto [entry, is_new] = states_.try_emplace({entity, type});
  world::detail::AnyPool& pool = const_cast<world::World&>(world_).pool(type);
  if (is_new) entry->second = write_fields([&](FieldVisitor& visit) { pool.visit(entity, visit); });
  return entry->second;
}

// NOLINTEND(cppcoreguidelines-pro-type-const-cast)

}  // namespace gambol::hud
