#include "refusals.hpp"

#include "gambol/combat/fighter.hpp"
#include "gambol/hud/text.hpp"

namespace gambol::combat {
namespace {

/// The press is then kept in the buffer until it is, so nothing has been refused as far as the player can tell.
bool is_nearly_ready(const World& world, const Fighter& fighter, const std::string& ability) {
  const auto cooldown = fighter.cooldowns.find(ability);
  return cooldown == fighter.cooldowns.end() ||
         cooldown->second.ticks_left <= world::to_ticks(world.game().controls.buffer_s);
}

Value pool_words(const World& world, const std::string& pool) {
  const hud::TextDef* tables = world.game().rules->def<hud::Text>();
  const std::string key = "combat.pools." + pool;
  return tables != nullptr && tables->has(key) ? Value::table({{"key", key}}) : Value{pool};
}

}  // namespace

void tell_player_of_refusal(World& world, const world::Event& event) {
  if (event.type != "action_refused" || event.fields["entity"] != Value{world.player()}) return;
  const auto* fighter = world.get<Fighter>(world.player());
  const auto* reason = event.fields["reason"].as<std::string>();
  const auto* action = event.fields["action"].as<std::string>();
  if (fighter == nullptr || reason == nullptr || action == nullptr) return;
  if (*reason == not_ready.reason && is_nearly_ready(world, *fighter, *action)) return;

  for (const Refusal& refusal : {not_ready, no_enemy, no_target, wrong_target, too_far, too_near}) {
    if (*reason == refusal.reason) show_over(world, world.player(), std::string{refusal.text}, Value::table());
  }
  if (!reason->starts_with(lacks.reason)) return;
  show_over(world, world.player(), std::string{lacks.text},
            Value::table({{"pool", pool_words(world, reason->substr(lacks.reason.size()))}}));
}

}  // namespace gambol::combat
