#include "gambol/combat/names.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "gambol/hud/text.hpp"
#include "rules.hpp"

namespace gambol::combat {

Result<> find_among(std::string_view what, std::string_view name, const std::vector<std::string>& known,
                    std::string_view otherwise) {
  if (std::ranges::find(known, name) != known.end()) return {};
  const auto closest = closest_name(name, known);
  return fail({}, fmt::format("no {} named '{}'", what, name),
              closest ? fmt::format("did you mean '{}'?", *closest) : std::string{otherwise});
}

void check_name(world::Linker& linker, std::string_view key, Finder finder, const std::string& name) {
  // A game with `combat = false` has no statuses, and is not to be blamed for stock prefabs that it never uses.
  const auto has_rules = [](const world::GameDef& game) {
    return game.rules == nullptr || game.rules->def<Combat>() != nullptr;
  };
  linker.check_when_loaded(key, [=, own = &linker.prefab()](const world::GameDef& game) {
    return has_rules(game) || game.player == own ? (rules_of(game).*finder)(name) : Result<>{};
  });
  linker.check_where_placed(key, [=](const world::GameDef& game, const world::RoomDef& /*room*/) {
    return has_rules(game) ? Result<>{} : (rules_of(game).*finder)(name);
  });
}

void check_stat(world::Linker& linker, std::string_view key, const std::string& name) {
  check_name(linker, key, &CombatDef::find_stat, name);
}

void check_pool(world::Linker& linker, std::string_view key, const std::string& name) {
  check_name(linker, key, &CombatDef::find_pool, name);
}

void check_status(world::Linker& linker, std::string_view key, const std::string& name) {
  check_name(linker, key, &CombatDef::find_status, name);
}

void check_status_or_tag(world::Linker& linker, std::string_view key, const std::string& word) {
  check_name(linker, key, &CombatDef::find_status_or_tag, word);
}

void check_objective(world::Linker& linker, std::string_view key, const std::string& name) {
  check_name(linker, key, &CombatDef::find_objective, name);
}

void check_text(world::Linker& linker, std::string_view key, const std::string& text, const Value& values) {
  linker.check_when_loaded(key, [phrase = hud::Phrase{text, values}](const world::GameDef& game) {
    const hud::TextDef* tables = game.rules->def<hud::Text>();
    return tables != nullptr ? tables->check(phrase) : Result<>{};
  });
}

Result<const world::Prefab*> find_prefab(const world::GameDef& game, std::string_view name) {
  const auto found = game.prefabs.find(name);
  if (found == game.prefabs.end() || found->second->name != name)
    return fail(find_among("prefab", name, game.prefab_names(), fmt::format("add prefabs/{}.toml", name)).error());
  if (const auto& lack = found->second->incomplete)
    return fail({}, fmt::format("'{}' cannot be spawned, since {}", name, lack->cause), lack->fix);
  return found->second.get();
}

void check_prefab(world::Linker& linker, std::string_view key, const std::string& name, std::string_view component) {
  linker.check_when_loaded(key, [name, component](const world::GameDef& game) -> Result<> {
    const auto prefab = find_prefab(game, name);
    if (!prefab) return fail(prefab.error());
    const auto is_wanted = [&](const world::Prefab::Part& part) {
      return game.registry.components()[part.type].name == component;
    };
    if (component.empty() || std::ranges::any_of((*prefab)->parts, is_wanted)) return {};
    return fail({}, fmt::format("'{}' is not a {}", name, component), fmt::format("add [{}] to its prefab", component));
  });
}

Entity spawn_prefab(World& world, std::string_view prefab, const Transform& transform, std::string_view name) {
  const auto found = find_prefab(world.game(), prefab);
  if (found && world.entities().size() < world::max_entities) return world.spawn(**found, transform, name);
  world.fail(
      found ? Error{{},
                    fmt::format("there is no room for another '{}' among {} entities", prefab, world::max_entities),
                    "look for a spawner or a drop that makes more of itself"}
            : found.error());
  return {};
}

}  // namespace gambol::combat
