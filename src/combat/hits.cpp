#include <algorithm>

#include "figure.hpp"
#include "gambol/character/mover.hpp"
#include "gambol/combat/fighter.hpp"
#include "gambol/combat/names.hpp"
#include "gambol/world/body.hpp"
#include "rules.hpp"

namespace gambol::combat {
namespace {

constexpr float max_push_mps = 50.0f;

std::optional<stats::Explanation> hurt(World& world, Entity source, Entity target, const stats::Damage& damage,
                                       bool periodic) {
  auto* victim = world.get<Stats>(target);
  auto dealt = victim != nullptr ? stats::deal_damage(damage, sheet_of(world, source), victim->sheet) : std::nullopt;
  if (!dealt) return dealt;
  world.emit({"damage", Value::table({{"source", source},
                                      {"target", target},
                                      {"ability", damage.ability},
                                      {"amount", dealt->result()},
                                      {"explanation", dealt->text()},
                                      {"periodic", periodic},
                                      {"position", figure_of(world, target).middle()}})});
  show_damage(world, target, *dealt, periodic);
  tell_changes(world, target, {.source = source, .ability = damage.ability});
  return dealt;
}

bool is_harmful(const World& world, const Hit& hit) {
  return hit.damage > 0.0f || hit.push_mps > 0.0f ||
         std::ranges::any_of(hit.add_statuses,
                             [&](const std::string& status) { return !rules_of(world.game()).traits_of(status).good; });
}

}  // namespace

bool is_loose_body(const World& world, Entity entity) {
  const auto* body = world.get<world::Body>(entity);
  return body != nullptr && body->solid && body->def->mass_kg > 0.0f && world.get<Stats>(entity) == nullptr;
}

void push_away(World& world, Entity target, const Vec3& from, float speed_mps) {
  const Vec3 push_mps = direction_or(horizontal(world.transform(target).position - from), Vec3{0.0f}) * speed_mps;
  if (auto* mover = world.get<character::Mover>(target)) {
    const Vec3 level_mps = horizontal(mover->velocity_mps);
    mover->velocity_mps += clamp_length(level_mps + push_mps, max_push_mps) - level_mps;
  } else if (const auto* body = world.get<world::Body>(target); body != nullptr && !body->ids.empty()) {
    world.physics().apply_impulse(body->ids[0], push_mps * body->def->mass_kg, body->center.position);
  }
}

void push_body_ahead(World& world, Entity entity, float reach_m, float speed_mps) {
  const Transform& own = world.transform(entity);
  Entity closest;
  for (const world::Body& body : world.all<world::Body>()) {
    if (!is_loose_body(world, body.entity)) continue;
    const Vec3 way = own.to_local(world.transform(body.entity).position);
    if (way.z <= 0.0f || glm::length(way) > reach_m) continue;
    const auto wall = cast_at_scenery(world, figure_of(world, entity).middle(), body.center.position);
    if (wall && wall->owner != body.entity) continue;
    reach_m = glm::length(way);
    closest = body.entity;
  }
  if (closest) push_away(world, closest, own.position, speed_mps);
}

void Origin::visit_fields(FieldVisitor& visit) {
  visit("source", source);
  visit("faction", faction);
  visit("ability", ability);
}

Origin origin_of(const World& world, Entity source, std::string ability) {
  const auto* fighter = world.get<Fighter>(source);
  return {source, fighter != nullptr ? fighter->faction : "", std::move(ability)};
}

void Hit::visit_fields(FieldVisitor& visit) {
  visit("damage", damage, non_negative);
  visit("tags", tags);
  visit("remove_statuses", remove_statuses);
  visit("add_statuses", add_statuses);
  visit("restore", restore, non_negative);
  visit("push_mps", push_mps, {0.0, max_push_mps});
}

void Hit::link(world::Linker& linker) const {
  for (const std::string& word : remove_statuses) check_status_or_tag(linker, "remove_statuses", word);
  for (const std::string& status : add_statuses) check_status(linker, "add_statuses", status);
  for (const auto& [pool, amount] : restore) check_pool(*linker.within("restore"), pool, pool);
}

std::span<const std::string_view> enum_names(Affects /*unused*/) {
  static constexpr auto names = std::to_array<std::string_view>({"enemies", "allies", "all"});
  return names;
}

bool is_affected(const World& world, const Origin& origin, Affects affects, Entity entity) {
  if (sheet_of(world, entity) == nullptr || is_dead(world, entity)) return false;
  const auto* fighter = world.get<Fighter>(entity);
  if (affects == Affects::All) return true;
  if (affects == Affects::Allies) return fighter != nullptr && fighter->faction == origin.faction;
  if (entity == origin.source) return false;
  return fighter == nullptr || origin.faction.empty() ||
         rules_of(world.game()).are_enemies(origin.faction, fighter->faction);
}

std::optional<stats::Explanation> deal_damage(World& world, Entity source, Entity target, const stats::Damage& damage) {
  return hurt(world, source, target, damage, false);
}

bool apply_hit(World& world, const Origin& origin, const Hit& hit, Entity target, const Vec3& from,
               std::vector<stats::Damage::Factor> factors) {
  const stats::Sheet* sheet = sheet_of(world, target);
  if (sheet == nullptr || sheet->is_dead()) return false;
  const stats::Damage damage{hit.damage, origin.ability, hit.tags, std::move(factors)};
  if (target != origin.source && is_harmful(world, hit) && stats::evades(damage, *sheet)) {
    world.emit({"evaded", Value::table({{"source", origin.source}, {"target", target}, {"ability", origin.ability}})});
    return false;
  }
  sense_hit(world, target, damage, is_harmful(world, hit));
  const bool can_be_pushed = !is_stopped(world, target, Stop::Movement);
  if (hit.damage > 0.0f) deal_damage(world, origin.source, target, damage);
  for (const std::string& word : hit.remove_statuses) remove_status(world, target, word);
  for (const std::string& status : hit.add_statuses) add_status(world, target, status, origin.source);
  for (const auto& [pool, amount] : hit.restore) restore(world, target, pool, amount, origin.source);
  if (hit.push_mps > 0.0f && can_be_pushed) push_away(world, target, from, hit.push_mps);
  return true;
}

void pulse(World& world, Entity bearer, const stats::Status& status) {
  const CombatDef& rules = rules_of(world.game());
  const StatusTraits& traits = rules.traits_of(status.name);
  const auto stacks = static_cast<float>(status.stacks);
  if (traits.damage > 0.0f)
    hurt(world, status.source, bearer,
         {traits.damage, status.name, rules.statuses.at(status.name).tags, {{stacks, "stacks"}}}, true);
  for (const auto& [pool, amount] : traits.restore) restore(world, bearer, pool, amount * stacks, status.source);
}

}  // namespace gambol::combat
