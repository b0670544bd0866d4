#include <cmath>

#include <fmt/format.h>

#include "gambol/combat/names.hpp"
#include "rules.hpp"

namespace gambol::combat {
namespace {

constexpr const char* good_edge = "#4fd264";
constexpr const char* bad_edge = "#f0453c";

void make_sheet(Stats& own) {
  if (!std::exchange(own.has_sheet, true)) own.sheet = {own.def->base, rules_of(*own.def->game).statuses};
}

Value statuses_for_show(const Stats& own) {
  Value list = Value::List{};
  for (const stats::Status& status : own.sheet.statuses()) {
    const StatusTraits& traits = rules_of(*own.def->game).traits_of(status.name);
    Value& item = list.push(Value::table({{"name", status.name},
                                          {"stacks", status.stacks},
                                          {"good", traits.good},
                                          {"icon", traits.icon},
                                          {"color", traits.good ? good_edge : bad_edge}}));
    if (!status.ticks_left) continue;
    item.set("ticks_left", *status.ticks_left);
    item.set("duration_s", static_cast<double>(status.duration_ticks) / world::ticks_per_second);
  }
  return list;
}

void regenerate(World& world, const Stats& own) {
  for (const auto& [stat_name, base] : own.def->base) {
    const auto pool = stats::pool_of(stat_name);
    const float per_s = pool ? own.sheet.value(regeneration_of(*pool)) : 0.0f;
    if (per_s != 0.0f) change_pool(world, own.entity, *pool, per_s * tick_s);
  }
}

void advance_sheets(World& world) {
  // All first, so that a pulse meets the same statuses whoever is older.
  for (Stats& own : world.all<Stats>()) own.sheet.advance();
  for (const Stats& own : world.all<Stats>()) {
    tell_changes(world, own.entity);
    regenerate(world, own);
  }
}

}  // namespace

void StatsDef::link(world::Linker& linker) {
  game = &linker.game();
  base = {{std::string{speed_stat}, 1.0f},
          {std::string{size_stat}, 1.0f},
          {std::string{stats::damage_dealt}, 1.0f},
          {std::string{stats::damage_taken}, 1.0f},
          {std::string{stats::armor}, 0.0f}};
  for (const auto& [key, number] : numbers) {
    const bool is_pool = numbers.contains(stats::maximum_of(key));
    (is_pool ? first_held : base)[key] = number;
    if (!is_pool) check_stat(linker, key, key);
    if ((key == stats::health || stats::pool_of(key) == stats::health) && number <= 0.0f) {
      linker.error(key, fmt::format("{} cannot be {:g}", key, number), "give it some, or remove the key");
    } else if (number < 0.0f && (is_pool || stats::pool_of(key) || key == speed_stat || key == size_stat)) {
      linker.error(key, fmt::format("{} cannot be {:g}", key, number), "the least it can be is 0");
    }
  }
}

void Stats::PlainLook::visit_fields(FieldVisitor& visit) {
  visit("color", color);
  visit("opacity", opacity, zero_to_one);
  visit("glow", glow, non_negative);
}

void Stats::visit_fields(FieldVisitor& visit) {
  make_sheet(*this);
  FieldList state{[&](FieldVisitor& inner) {
    inner("sheet", sheet);
    inner("dead_ticks", dead_ticks, count_range);
    inner("flash_ticks", flash_ticks, {0.0, 1000.0});
    inner("plain_look", plain_look);
    inner("particles", particles);
  }};
  visit("state", state);

  // The rest follow from that. What is written to them is only noted, for on_change() to judge.
  const auto show = [&](std::string_view key, const Value& shown) {
    Value seen = shown;
    visit(key, seen);
    if (seen != shown) written.emplace(key, std::move(seen));
  };
  for (const auto& [stat_name, base] : def->base) {
    show(stat_name, double{sheet.value(stat_name)});
    if (const auto pool = stats::pool_of(stat_name)) show(*pool, double{sheet.held(*pool)});
  }
  show("dead", sheet.is_dead());
  show("statuses", statuses_for_show(*this));
}

void Stats::on_spawn(World& /*world*/) {
  make_sheet(*this);
  for (const auto& [pool, amount] : def->first_held) sheet.change_pool(pool, amount - sheet.held(pool));
}

void Stats::on_attach(World& /*world*/) {
  make_sheet(*this);
  written.reset();
}

void Stats::on_change(World& world) {
  const auto change = std::exchange(written, std::nullopt);
  if (!change) return;
  const auto& [key, value] = *change;
  if (!sheet.has_pool(key)) {
    throw world::CallError{
        fmt::format("stats.{} is worked out, and cannot be set", key),
        def->base.contains(key) ? "use set_base_stat or add_status" : "use add_status, remove_status, kill or respawn"};
  }
  if (!std::isfinite(value.number().value_or(NAN)))
    throw world::CallError{fmt::format("stats.{} must be a number, not {}", key, value.describe()), "write it like 50"};
  const auto wanted = static_cast<float>(std::clamp(*value.number(), 0.0, Range{}.high));
  change_pool(world, entity, key, wanted - sheet.held(key));
}

void register_stats(world::Registry& registry) {
  registry.add_component<Stats>();
  registry.add_system(world::Phase::Input, "stats", advance_sheets);
}

}  // namespace gambol::combat
