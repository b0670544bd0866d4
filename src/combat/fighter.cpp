#include "gambol/combat/fighter.hpp"

#include <algorithm>

#include "gambol/combat/names.hpp"
#include "rules.hpp"

namespace gambol::combat {
namespace {

void cool_down(World& world) {
  for (Fighter& fighter : world.all<Fighter>()) {
    for (auto& [ability, cooldown] : fighter.cooldowns) --cooldown.ticks_left;
    std::erase_if(fighter.cooldowns, [](const auto& entry) { return entry.second.ticks_left <= 0; });
  }
}

}  // namespace

void FighterDef::visit_fields(FieldVisitor& visit) {
  visit("faction", faction);
  visit("label", label);
  visit("statuses", statuses);
  visit("immune", immune);
  visit("marker", marker);
  visit("target_range_m", target_range_m, distance_range);
}

void FighterDef::link(world::Linker& linker) {
  if (linker.prefab().def<Stats>() == nullptr)
    linker.incomplete("a fighter needs stats", "add a [stats] table, as with max_health = 100");
  const auto is_tagged = [&](const char* tag) { return std::ranges::count(linker.prefab().tags, tag) > 0; };
  if (faction.empty()) faction = is_tagged("player") || is_tagged("companion") ? "hero" : "monster";
  check_name(linker, "faction", &CombatDef::find_faction, faction);
  check_text(linker, "label", label, Value::table());
  for (const std::string& status : statuses) check_status(linker, "statuses", status);
  for (const std::string& word : immune) check_status_or_tag(linker, "immune", word);
  if (!marker.empty()) check_prefab(linker, "marker", marker);
}

void Fighter::Cooldown::visit_fields(FieldVisitor& visit) {
  visit("ticks_left", ticks_left, count_range);
  visit("duration_s", duration_s, seconds_range);
}

void Fighter::visit_fields(FieldVisitor& visit) {
  visit("faction", faction);
  visit("target", target);
  visit("kills", kills, count_range);
  visit("cooldowns", cooldowns);
  visit("ability", ability);
  visit("cued", cued);
  visit("marker_entity", marker_entity);
  visit("marked", marked);
}

void Fighter::on_spawn(World& world) {
  faction = def->faction;
  add_birth_statuses(world, entity);
}

void Fighter::on_change(World& world) {
  const Result<> known = rules_of(world.game()).find_faction(faction);
  if (!known) faction = def->faction;
  world::or_call_error(known);
}

void Fighter::on_destroy(World& world) const {
  if (marker_entity != world.player()) world.destroy(marker_entity);
}

void add_birth_statuses(World& world, Entity entity) {
  const auto* fighter = world.get<Fighter>(entity);
  if (fighter == nullptr) return;
  for (const std::string& status : fighter->def->statuses) add_status(world, entity, status);
}

bool is_enemy(const World& world, Entity entity, Entity other) {
  const auto* one = world.get<Fighter>(entity);
  const auto* two = world.get<Fighter>(other);
  return one != nullptr && two != nullptr && one != two &&
         rules_of(world.game()).are_enemies(one->faction, two->faction);
}

void register_fighters(world::Registry& registry) {
  registry.add_component<Fighter>();
  registry.add_system(world::Phase::Input, "cooldowns", cool_down);
}

}  // namespace gambol::combat
