#include <algorithm>

#include <fmt/format.h>

#include "gambol/combat/names.hpp"
#include "gambol/combat/words.hpp"
#include "gambol/core/text.hpp"
#include "gambol/effects/effects.hpp"
#include "gambol/hud/hud.hpp"
#include "gambol/sound/sound.hpp"
#include "gambol/world/conditions.hpp"
#include "rules.hpp"

namespace gambol::combat {
namespace {

Value counts_of(const ObjectiveDef& def, std::int64_t count) {
  return Value::table({{"count", count}, {"goal", def.count}});
}

/// A script can send any event, so one is suspect only if it is close to a usual one.
void warn_of_misspelt_event(world::Linker& linker, const std::string& event) {
  const std::vector<std::string> usual{"died",         "damage",        "collected",    "entered",
                                       "interacted",   "effect_added",  "level_gained", "action_began",
                                       "room_entered", "objective_done"};
  if (std::ranges::count(usual, event) > 0) return;
  if (const auto closest = closest_name(event, usual))
    linker.warning("event", fmt::format("this counts only if a script brings about '{}'", event),
                   fmt::format("did you mean '{}'?", *closest));
}

void check_entity_choices(world::Linker& linker, std::string_view key, const Value& wanted) {
  for (const Value& choice : wanted.items()) check_entity_choices(linker, key, choice);
  if (const auto* word = wanted.as<std::string>()) warn_of_misspelt_entity(linker, key, *word);
}

void check_conditions(const ObjectiveDef& def, world::Linker& linker) {
  warn_of_misspelt_event(linker, def.event);
  const auto within = linker.within("when");
  for (const auto& [field, wanted] : def.when) {
    if (wanted.as<Value::Table>() != nullptr)
      within->error(field, fmt::format("when.{} cannot be a table", field),
                    "give a word, a number, true or false, or a list of those");
    if (field == "entity" || field == "source" || field == "target" || field == "prefab")
      check_entity_choices(*within, field, wanted);
    const auto* word = wanted.as<std::string>();
    if (word != nullptr && field == "ability") check_name(*within, field, &CombatDef::find_damage_word, *word);
    if (word != nullptr && field == "effect") check_status(*within, field, *word);
  }
}

void check_places(const ObjectiveDef& def, world::Linker& linker) {
  std::vector<std::string> places;
  for (const auto& [name, room] : linker.game().rooms) {
    if (def.room.empty() || def.room == name) std::ranges::copy(names_of(room.placements), std::back_inserter(places));
  }
  linker.check_when_loaded("room", [&def](const world::GameDef& game) {
    return def.room.empty() ? Result<>{} : find_among("room", def.room, keys_of(game.rooms), "add it to levels/");
  });
  linker.check_when_loaded("at", [&def, places](const world::GameDef& /*game*/) {
    return def.at.empty() || places.empty() ? Result<>{} : find_among("marker", def.at, places, "add it to the level");
  });
}

Result<> find_first_objective(const ObjectiveDef& def, const CombatDef& rules) {
  auto earlier = rules.objectives.find(def.after);
  for (std::size_t i = 0; i < rules.objectives.size() && earlier != rules.objectives.end(); ++i) {
    if (&earlier->second == &def)
      return fail({}, "this objective ends up waiting for itself", "remove one `after` to break the circle");
    earlier = rules.objectives.find(earlier->second.after);
  }
  return {};
}

bool is_open(const World& world, std::string_view name, const ObjectiveDef& def) {
  return !is_objective_done(world, name) && (def.after.empty() || is_objective_done(world, def.after)) &&
         (def.room.empty() || def.room == world.room().name);
}

void show_objectives(World& world) {
  for (Combat& combat : world.all<Combat>()) {
    for (const auto& [name, def] : combat.def->objectives) {
      const Combat::Progress& progress = combat.objectives[name];
      if (def.text.empty() || progress.done) continue;
      hud::Notice notice{
          .kind = hud::NoticeKind::Objective, .id = name, .text = {def.text, counts_of(def, progress.count)}};
      if (def.count > 1) notice.progress = static_cast<float>(progress.count) / static_cast<float>(def.count);
      if (is_open(world, name, def)) {
        hud::show(world, std::move(notice));
      } else {
        hud::hide(world, hud::NoticeKind::Objective, name);
      }
    }
  }
}

Transform reward_place(const World& world, const ObjectiveDef& def, const Value& fields) {
  if (const Entity marker = world.find(def.at)) return world.transform(marker);
  if (const auto* position = fields["position"].as<Vec3>();
      position != nullptr && glm::length(*position) < world::level_extent.high)
    return {*position};
  const auto* entity = fields["entity"].as<Entity>();
  return {world.transform(entity != nullptr && world.alive(*entity) ? *entity : world.player()).position};
}

void finish_objective(World& world, const std::string& name, const ObjectiveDef& def, const Value& fields) {
  hud::complete_objective(world, name);
  world.emit({"objective_done", Value::table({{"objective", name}})});
  if (!def.spawn.empty()) spawn_prefab(world, def.spawn, reward_place(world, def, fields), def.spawn_name);
  if (effects::Effects* picture = effects::effects_of(world); picture != nullptr && def.fog)
    picture->fade_fog(world, def.fog->goal, def.fog->duration_s);
  for (sound::Music& music : world.all<sound::Music>()) {
    if (def.music) music.chosen = def.music;
  }
  if (def.wins) world.finish(world::Outcome::Won);
}

void count_event(World& world, const world::Event& event) {
  // Found first, so that one event does not also count for an objective that it opens.
  std::vector<std::pair<std::string, const ObjectiveDef*>> advanced;
  for (const auto& [name, def] : rules_of(world.game()).objectives) {
    const auto fits = [&](const auto& rule) { return world::field_fits(world, event.fields[rule.first], rule.second); };
    if (def.event == event.type && is_open(world, name, def) && std::ranges::all_of(def.when, fits))
      advanced.emplace_back(name, &def);
  }
  if (advanced.empty() && event.type != "room_entered") return;
  for (const auto& [name, def] : advanced) ++world.all<Combat>().front().objectives[name].count;
  show_objectives(world);  // With their last counts, before any is ticked off.
  for (const auto& [name, def] : advanced) {
    Combat::Progress& progress = world.all<Combat>().front().objectives[name];
    progress.done = progress.count >= def->count;
    if (progress.done) finish_objective(world, name, *def, event.fields);
  }
  show_objectives(world);
}

}  // namespace

void ObjectiveDef::FogChange::visit_fields(FieldVisitor& visit) {
  goal.visit_fields(visit);
  visit("duration_s", duration_s, seconds_range);
}

void ObjectiveDef::visit_fields(FieldVisitor& visit) {
  visit("event", event);
  visit("when", when);
  visit("count", count, {1.0, 1e9});
  visit("room", room);
  visit("after", after);
  visit("text", text);
  visit("spawn", spawn);
  visit("spawn_name", spawn_name);
  visit("at", at);
  visit("fog", fog);
  visit("music", music);
  visit("wins", wins);
}

void ObjectiveDef::link(world::Linker& linker) const {
  check_conditions(*this, linker);
  check_places(*this, linker);
  check_text(linker, "text", text, counts_of(*this, 0));
  if (!spawn.empty()) check_prefab(linker, "spawn", spawn);
  if (!after.empty()) check_objective(linker, "after", after);
  linker.check_when_loaded("after",
                           [this](const world::GameDef& game) { return find_first_objective(*this, rules_of(game)); });
  if (music.value_or("").empty()) return;
  linker.check_when_loaded("music", [this](const world::GameDef& game) {
    return sound::find_sound(sound::sounds_of(game), *music).map([](const sound::SoundDef* /*found*/) {});
  });
}

void Combat::Progress::visit_fields(FieldVisitor& visit) {
  visit("count", count, count_range);
  visit("done", done);
}

void Combat::on_attach(World& /*world*/) {
  for (const auto& [objective, objective_def] : def->objectives) objectives.try_emplace(objective);
}

bool is_objective_done(const World& world, std::string_view objective) {
  return std::ranges::any_of(world.all<Combat>(), [&](const Combat& combat) {
    const auto found = combat.objectives.find(objective);
    return found != combat.objectives.end() && found->second.done;
  });
}

void register_objectives(world::Registry& registry) { registry.add_listener(count_event); }

}  // namespace gambol::combat
