#include "rules.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "gambol/core/text.hpp"

namespace gambol::combat {
namespace {

std::vector<std::string> all_pools(const CombatDef& rules) {
  std::vector<std::string> pools{std::string{stats::health}, "mana", "battery", "bullets", "shells"};
  pools.insert(pools.end(), rules.own_pools.begin(), rules.own_pools.end());
  return pools;
}

std::vector<std::string> usual_stats() {
  const auto names = {speed_stat, size_stat, stats::damage_dealt, stats::damage_taken, stats::armor};
  return {names.begin(), names.end()};
}

/// Each becomes a field of the component `stats`, beside those that it has anyway.
void check_own_names(const CombatDef& rules, world::Linker& linker) {
  std::vector<std::string> taken = usual_stats();
  taken.insert(taken.end(), {"health", "mana", "dead", "statuses", "state"});
  for (const auto& [key, names] : {std::pair{"stats", &rules.own_stats}, {"pools", &rules.own_pools}}) {
    for (const std::string& name : *names) {
      if (const auto pool = stats::pool_of(name)) {
        linker.error(key, fmt::format("'{}' would be the maximum of a pool", name),
                     fmt::format("list '{}' in combat.pools, or choose another name", *pool));
      } else if (name.empty() || std::ranges::count(taken, name) > 0) {
        linker.error(key, fmt::format("the name '{}' is taken", name), "remove it, or choose another");
      }
      taken.push_back(name);
    }
  }
}

}  // namespace

void CombatDef::visit_fields(FieldVisitor& visit) {
  visit("stats", own_stats);
  visit("pools", own_pools);
  visit("damage_tags", damage_tags);
  visit("factions", factions);
  visit("objectives", objectives);
  visit("numbers", numbers);
}

void CombatDef::link(world::Linker& linker) {
  check_own_names(*this, linker);
  load_statuses(*this, linker);
  for (const auto& [name, faction] : factions) {
    for (const std::string& enemy : faction.enemies)
      check_name(*linker.within("factions")->within(name), "enemies", &CombatDef::find_faction, enemy);
  }
  for (const auto& [name, objective] : objectives) objective.link(*linker.within("objectives")->within(name));
}

const StatusTraits& CombatDef::traits_of(std::string_view status) const {
  static const StatusTraits harmless;
  const auto found = traits.find(status);
  return found != traits.end() ? found->second : harmless;
}

bool CombatDef::are_enemies(std::string_view faction, std::string_view other) const {
  const auto names = [&](std::string_view one, std::string_view enemy) {
    const auto found = factions.find(one);
    return found != factions.end() && std::ranges::count(found->second.enemies, enemy) > 0;
  };
  return names(faction, other) || names(other, faction);
}

Result<> CombatDef::find_stat(std::string_view name) const {
  std::vector<std::string> known = usual_stats();
  if (std::ranges::count(known, name) > 0) return {};
  known.insert(known.end(), own_stats.begin(), own_stats.end());
  for (const std::string& pool : all_pools(*this)) {
    if (pool == name)
      return fail({}, fmt::format("'{}' is a pool, not a stat", name),
                  fmt::format("did you mean '{}'?", stats::maximum_of(pool)));
    known.insert(known.end(), {stats::maximum_of(pool), regeneration_of(pool)});
  }
  return find_among("stat", name, known, "add it to combat.stats in game.toml");
}

Result<> CombatDef::find_pool(std::string_view name) const {
  return find_among("pool", name, all_pools(*this), "add it to combat.pools in game.toml");
}

Result<> CombatDef::find_status(std::string_view name) const {
  return find_among("status", name, keys_of(statuses), fmt::format("add statuses/{}.toml", name));
}

std::vector<std::string> CombatDef::status_words() const {
  std::vector<std::string> words = keys_of(statuses);
  for (const auto& [name, status] : statuses) words.insert(words.end(), status.tags.begin(), status.tags.end());
  return words;
}

Result<> CombatDef::find_status_or_tag(std::string_view word) const {
  return find_among("status or tag of one", word, status_words(), fmt::format("add statuses/{}.toml", word));
}

Result<> CombatDef::find_damage_word(std::string_view word) const {
  return find_among("ability or tag of damage", word, damage_words,
                    "if only a script uses it, add it to combat.damage_tags in game.toml");
}

Result<> CombatDef::find_faction(std::string_view name) const {
  return find_among("faction", name, keys_of(factions), "add it to combat.factions in game.toml");
}

Result<> CombatDef::find_objective(std::string_view name) const {
  return find_among("objective", name, keys_of(objectives), "add it to combat.objectives in game.toml");
}

const CombatDef& rules_of(const world::GameDef& game) {
  static const CombatDef defaults;
  const CombatDef* rules = game.rules != nullptr ? game.rules->def<Combat>() : nullptr;
  return rules != nullptr ? *rules : defaults;
}

void register_rules(world::Registry& registry) { registry.add_game_component<Combat>(); }

}  // namespace gambol::combat
