#include <fmt/format.h>

#include "gambol/combat/fighter.hpp"
#include "rules.hpp"

namespace gambol::combat {
namespace {

using world::Arguments;
using world::CallError;

template <class C>
Entity next_with(const World& world, Arguments& arguments) {
  const Entity entity = arguments.entity("entity");
  if (world.get<C>(entity) != nullptr) return entity;
  throw CallError{fmt::format("'{}' has no {}", world.info(entity).name, C::name),
                  fmt::format("add [{}] to its prefab", C::name)};
}

std::string next_name(const World& world, Arguments& arguments, std::string_view what, Finder finder) {
  auto name = arguments.next<std::string>(what);
  world::or_call_error((rules_of(world.game()).*finder)(name));
  return name;
}

/// Null for nil.
Entity entity_in(const World& world, const Value& value, std::string_view what) {
  if (const auto* entity = value.as<Entity>()) return *entity;  // A source may have gone by now.
  return value.is_null() ? Entity{} : Arguments{world, {&value, 1}}.entity(what);
}

Value explanation_for_lua(const stats::Explanation& explanation) {
  Value steps = Value::List{};
  for (const stats::Step& step : explanation.steps()) steps.push(to_value(step));
  return Value::table({{"result", explanation.result()}, {"text", explanation.text()}, {"steps", std::move(steps)}});
}

/// The arguments of `damage` and `explain_damage`.
struct Blow {
  Entity target;
  Entity source;
  stats::Damage damage;

  Blow(const World& world, Arguments& arguments) : target(next_with<Stats>(world, arguments)) {
    damage.amount = arguments.next<float>("amount", non_negative);
    Value given_source;
    arguments.next_or("options", FieldList{[&](FieldVisitor& visit) {
                        visit("source", given_source);
                        visit("ability", damage.ability);
                        visit("tags", damage.tags);
                      }});
    source = entity_in(world, given_source, "source");
  }
};

Value call_damage(World& world, Arguments& arguments) {
  const Blow blow{world, arguments};
  const auto dealt = deal_damage(world, blow.source, blow.target, blow.damage);
  return dealt ? dealt->result() : 0.0f;
}

Value call_explain_damage(World& world, Arguments& arguments) {
  const Blow blow{world, arguments};
  return explanation_for_lua(
      stats::explain_damage(blow.damage, sheet_of(world, blow.source), *sheet_of(world, blow.target)));
}

Value call_stat(World& world, Arguments& arguments) {
  const Entity entity = next_with<Stats>(world, arguments);
  return stat(world, entity, next_name(world, arguments, "stat", &CombatDef::find_stat));
}

Value call_explain_stat(World& world, Arguments& arguments) {
  const stats::Sheet& sheet = *sheet_of(world, next_with<Stats>(world, arguments));
  return explanation_for_lua(sheet.explain(next_name(world, arguments, "stat", &CombatDef::find_stat)));
}

Value call_set_base_stat(World& world, Arguments& arguments) {
  stats::Sheet& sheet = world.get<Stats>(next_with<Stats>(world, arguments))->sheet;
  const std::string name = next_name(world, arguments, "stat", &CombatDef::find_stat);
  sheet.set_base(name, arguments.next<float>("base"));
  return {};
}

Value call_restore(World& world, Arguments& arguments) {
  const Entity entity = next_with<Stats>(world, arguments);
  const std::string pool = next_name(world, arguments, "pool", &CombatDef::find_pool);
  return restore(world, entity, pool, arguments.next<float>("amount", non_negative));
}

Value call_add_status(World& world, Arguments& arguments) {
  const Entity entity = next_with<Stats>(world, arguments);
  const std::string status = next_name(world, arguments, "status", &CombatDef::find_status);
  Value source;
  std::optional<float> duration_s;
  arguments.next_or("options", FieldList{[&](FieldVisitor& visit) {
                      visit("source", source);
                      visit("duration_s", duration_s, seconds_range);
                    }});
  return add_status(world, entity, status, entity_in(world, source, "source"), duration_s);
}

Value call_remove_status(World& world, Arguments& arguments) {
  const Entity entity = arguments.entity("entity");
  return remove_status(world, entity, next_name(world, arguments, "status", &CombatDef::find_status_or_tag));
}

Value call_has_status(World& world, Arguments& arguments) {
  const Entity entity = arguments.entity("entity");
  return has_status(world, entity, next_name(world, arguments, "status", &CombatDef::find_status_or_tag));
}

Value call_kill(World& world, Arguments& arguments) {
  const Entity entity = next_with<Stats>(world, arguments);
  if (!sheet_of(world, entity)->has_pool(stats::health))
    throw CallError{fmt::format("'{}' has no health to lose", world.info(entity).name),
                    "set stats.max_health in its prefab"};
  const Entity source = entity_in(world, arguments.next<Value>("source"), "source");
  change_pool(world, entity, stats::health, -std::numeric_limits<float>::max(), {.source = source});
  return {};
}

Value call_respawn(World& world, Arguments& arguments) {
  const Entity entity = next_with<Stats>(world, arguments);
  if (!is_dead(world, entity)) return false;
  respawn(world, entity);
  return true;
}

Value call_set_target(World& world, Arguments& arguments) {
  const Entity entity = next_with<Fighter>(world, arguments);
  set_target(world, entity, entity_in(world, arguments.next<Value>("target"), "target"));
  return {};
}

Value call_nearest_enemy(World& world, Arguments& arguments) {
  const Entity entity = next_with<Fighter>(world, arguments);
  const float range_m = arguments.next_or("range_m", world.get<Fighter>(entity)->def->target_range_m, non_negative);
  const std::vector<Entity> enemies = enemies_near(world, entity, range_m);
  return enemies.empty() ? Value{} : Value{enemies.front()};
}

Value call_is_enemy(World& world, Arguments& arguments) {
  const Entity entity = arguments.entity("entity");
  return is_enemy(world, entity, arguments.entity("other"));
}

Value call_give_experience(World& world, Arguments& arguments) {
  const Entity entity = arguments.entity("entity");
  if (give_experience(world, entity, arguments.next<std::int64_t>("points", count_range))) return {};
  throw CallError{fmt::format("'{}' has no experience", world.info(entity).name), "add [experience] to its prefab"};
}

}  // namespace

void register_combat_calls(world::Registry& registry) {
  using enum world::Call::Effect;
  registry.add_call({"damage", Changes, call_damage});
  registry.add_call({"explain_damage", Looks, call_explain_damage});
  registry.add_call({"stat", Looks, call_stat});
  registry.add_call({"explain_stat", Looks, call_explain_stat});
  registry.add_call({"set_base_stat", Changes, call_set_base_stat});
  registry.add_call({"restore", Changes, call_restore});
  registry.add_call({"add_status", Changes, call_add_status});
  registry.add_call({"remove_status", Changes, call_remove_status});
  registry.add_call({"has_status", Looks, call_has_status});
  registry.add_call({"kill", Changes, call_kill});
  registry.add_call({"respawn", Changes, call_respawn});
  registry.add_call({"set_target", Changes, call_set_target});
  registry.add_call({"nearest_enemy", Looks, call_nearest_enemy});
  registry.add_call({"is_enemy", Looks, call_is_enemy});
  registry.add_call({"give_experience", Changes, call_give_experience});
}

}  // namespace gambol::combat
