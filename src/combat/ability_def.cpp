#include <algorithm>

#include <fmt/format.h>

#include "gambol/character/animator.hpp"
#include "gambol/character/mover.hpp"
#include "gambol/character/sockets.hpp"
#include "gambol/combat/abilities.hpp"
#include "gambol/combat/fighter.hpp"
#include "gambol/core/text.hpp"
#include "rules.hpp"

namespace gambol::combat {
namespace {

void report_at(world::Linker& linker, std::string_view key, const Result<>& found) {
  if (!found) linker.error(key, found.error().cause, found.error().fix);
}

void check_cost(const AbilityDef& def, world::Linker& linker) {
  const StatsDef* own = linker.prefab().def<Stats>();
  for (const auto& [pool, amount] : def.cost) {
    const bool has_pool = own == nullptr || own->base.contains(stats::maximum_of(pool));
    linker.within("cost")->check_when_loaded(pool, [pool = pool, has_pool](const world::GameDef& game) -> Result<> {
      if (auto known = rules_of(game).find_pool(pool); !known || has_pool) return known;
      return fail({}, fmt::format("it has no {} to pay with", pool),
                  fmt::format("set stats.{}", stats::maximum_of(pool)));
    });
  }
}

void check_animation(const AbilityDef& def, world::Linker& linker) {
  const character::AnimatorDef* animator = linker.prefab().def<character::Animator>();
  if (animator == nullptr || !animator->graph) {
    if (!def.strike_on.empty()) linker.incomplete("strike_on needs an animator", "add one, or use windup_s");
    return;
  }
  if (!def.animation.value_or("").empty()) {
    report_at(linker, "animation",
              find_among("message in its graph", *def.animation, animator->graph->messages,
                         "add an arc that has it as its `message`"));
  }
  if (!def.strike_on.empty()) {
    report_at(
        linker, "strike_on",
        find_among("event in its graph", def.strike_on, animator->graph->mark_names, "add it to a clip's events_s"));
  }
}

void check_socket(const AbilityDef& def, world::Linker& linker) {
  if (def.from.empty()) return;
  const character::SocketsDef* sockets = linker.prefab().def<character::Sockets>();
  if (sockets == nullptr)
    return linker.incomplete("`from` names a socket, and it has none", "add [sockets], or use from_m");
  report_at(linker, "from",
            find_among("socket", def.from, keys_of(sockets->sockets), "add it to [sockets], or use from_m"));
}

}  // namespace

std::span<const std::string_view> enum_names(Dash::Towards /*unused*/) {
  static constexpr auto names = std::to_array<std::string_view>({"target", "steering"});
  return names;
}

void Dash::visit_fields(FieldVisitor& visit) {
  visit("speed_mps", speed_mps, {speed_range.low, 50.0});
  visit("distance_m", distance_m, distance_range);
  visit("towards", towards);
  visit("backs_off", backs_off);
}

void AbilityDef::visit_fields(FieldVisitor& visit) {
  visit("cost", cost, non_negative);
  visit("cooldown_s", cooldown_s, seconds_range);
  visit("needs_target", needs_target);
  visit("affects", affects);
  visit("range_m", range_m, distance_range);
  visit("min_range_m", min_range_m, distance_range);
  visit("reach_m", reach_m, distance_range);
  visit("windup_s", windup_s, seconds_range);
  visit("strike_on", strike_on);
  visit("duration_s", duration_s, seconds_range);
  visit("move_share", move_share, zero_to_one);
  visit("animation", animation);
  visit("interrupts", interrupts);
  visit("on_self", on_self);
  visit("hit", hit);
  visit("area", area);
  visit("dash", dash);
  visit("projectile", projectile);
  visit("from", from);
  visit("from_m", from_m, {-100.0, 100.0});
}

void AbilityDef::link(world::Linker& linker) const {
  if (linker.prefab().def<Fighter>() == nullptr)
    linker.incomplete("only a fighter can have abilities",
                      "inherit from 'fighter' too, and for a friend set fighter.faction = \"hero\"");
  if (dash && linker.prefab().def<character::Mover>() == nullptr)
    linker.incomplete("a dash needs a mover", "add a [mover] table");
  if (range_m && min_range_m > *range_m)
    linker.error("min_range_m", "min_range_m is beyond range_m, so no target would do", "lower it");
  check_cost(*this, linker);
  check_animation(*this, linker);
  check_socket(*this, linker);
  if (on_self) on_self->link(*linker.within("on_self"));
  if (hit) hit->link(*linker.within("hit"));
  if (area) area->link(*linker.within("area"));
  if (!projectile.empty()) check_projectile(linker, "projectile", projectile);
}

}  // namespace gambol::combat
