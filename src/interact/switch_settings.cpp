#include <algorithm>

#include <fmt/format.h>

#include "gambol/core/text.hpp"
#include "gambol/interact/switch.hpp"
#include "parts.hpp"

/// `when_on` and `when_off` set fields just as a script does, so a switch can work any component, a user's own too.
namespace gambol::interact {
namespace {

/// `false` drops what a prefab inherits.
bool is_dropped(const Value& settings) { return settings.is_null() || settings == Value{false}; }

Result<const world::Prefab::Part*> find_part(const world::GameDef& game, const world::Prefab& prefab,
                                             const std::string& component) {
  std::vector<std::string> known;
  for (const world::Prefab::Part& part : prefab.parts) {
    const std::string_view name = game.registry.components()[part.type].name;
    if (name == Switch::name || name == "actions") continue;
    if (name == component) return &part;
    known.emplace_back(name);
  }
  return fail({}, fmt::format("'{}' has no component '{}' for its switch to set", prefab.name, component),
              suggest_name(component, known, "add that component"));
}

Result<> set_fields(world::detail::AnyPool& pool, Entity entity, const std::string& component, const Value& fields) {
  Diagnostics diagnostics;
  if (read_fields(fields, [&](FieldVisitor& visit) { pool.visit(entity, visit); }, diagnostics, {component})) return {};
  return fail(diagnostics.errors().front());
}

Result<> try_settings(const world::GameDef& game, const world::Prefab& prefab, const Value& settings) {
  const Entity dummy{0, 1};
  for (const auto& [component, fields] : settings.members()) {
    if (is_dropped(fields)) continue;
    const auto part = find_part(game, prefab, component);
    if (!part) return fail(part.error());
    const auto pool = game.registry.components()[(*part)->type].make_pool();
    pool->add(dummy, (*part)->def.get());
    if (Result<> set = set_fields(*pool, dummy, component, fields); !set) return set;
  }
  return {};
}

}  // namespace

void check_settings(const Value& settings, std::string_view key, world::Linker& linker) {
  if (is_dropped(settings)) return;
  if (settings.as<Value::Table>() == nullptr) {
    return linker.error(key, fmt::format("switch.{} is {}, not a table", key, settings.describe()),
                        "write it as { light = { on = true } }");
  }
  // Later, since the other components must be linked first.
  linker.check_where_placed(
      key, [prefab = &linker.prefab(), settings](const world::GameDef& game, const world::RoomDef& /*room*/) {
        return try_settings(game, *prefab, settings);
      });
}

void apply_settings(world::World& world, Entity entity, const Value& settings) {
  for (const auto& [component, fields] : settings.members()) {
    if (is_dropped(fields) || !world.alive(entity)) continue;
    const auto part = find_part(world.game(), *world.info(entity).prefab, component);
    if (!part) return world.fail({fields.origin(), part.error().cause, part.error().fix});
    world::detail::AnyPool& pool = world.pool((*part)->type);
    if (const Result<> set = set_fields(pool, entity, component, fields); !set) return world.fail(set.error());
    try {
      pool.call(world::detail::Hook::Change, world, entity);
    } catch (const world::CallError& error) {
      return world.fail({fields.origin(), error.what(), "change what the switch sets"});
    }
  }
}

}  // namespace gambol::interact
