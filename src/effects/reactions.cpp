#include <algorithm>

#include <fmt/format.h>

#include "gambol/world/conditions.hpp"
#include "parts.hpp"

namespace gambol::effects {
namespace {

void check_reaction(const Reaction& reaction, const Value& entry, const EffectsDef& def, world::Linker& linker) {
  for (const auto& [field, wanted] : reaction.when) {
    if (wanted.as<Value::Table>() == nullptr) continue;
    linker.diagnostics().error({entry["when"].origin(), fmt::format("when.{} cannot be a table", field),
                                "give a word, a number, true or false, or a list of those"});
  }
  // A game can send events of any name, so one is suspect only if it is close to one of ours.
  const std::vector<std::string> usual{"footstep", "jumped", "landed", "spawned", "entered", "exited", "room_entered"};
  if (const auto closest = closest_name(reaction.event, usual); closest && *closest != reaction.event) {
    linker.diagnostics().warning({entry.origin(), fmt::format("this plays only if a script sends '{}'", reaction.event),
                                  fmt::format("did you mean '{}'?", *closest)});
  }
  if (reaction.effect.empty()) {
    if (!reaction.flash)
      linker.diagnostics().error({entry.origin(), "this does nothing", "give it an effect or a flash"});
    return;
  }
  const Location where = (entry.find("effect") != nullptr ? entry["effect"] : entry).origin();
  if (check_effect_name(linker, reaction.effect, where) && !def.library.at(reaction.effect).duration_s) {
    linker.diagnostics().error({where, fmt::format("nothing would ever stop the effect '{}'", reaction.effect),
                                "make one that inherits it and has a duration_s"});
  }
}

bool fields_match(const world::World& world, const Reaction& reaction, const Value& fields) {
  return std::ranges::all_of(
             reaction.when,
             [&](const auto& rule) { return world::field_fits(world, fields[rule.first], rule.second); }) &&
         std::ranges::all_of(reaction.at_least, [&](const auto& rule) {
           return fields[rule.first].number() >= std::optional<double>{rule.second};
         });
}

void play_reaction(const world::World& world, Effects& effects, const Reaction& reaction, const Value& fields,
                   Entity subject) {
  if (reaction.follow && subject) {
    effects.play(world, reaction.effect, {}, subject, reaction.how);
    return;
  }
  const auto* position = fields[reaction.at].as<Vec3>();
  if (position == nullptr) position = fields["position"].as<Vec3>();
  if (position == nullptr && subject) position = &world.transform(subject).position;
  if (position == nullptr || !(glm::length(*position) < 2 * world::level_extent.high)) return;
  Playing how = reaction.how;
  if (const auto* normal = fields["normal"].as<Vec3>()) how.direction = *normal;
  effects.play(world, reaction.effect, *position, {}, how);
}

}  // namespace

void Reaction::visit_fields(FieldVisitor& visit) {
  visit("event", event);
  visit("effect", effect);
  visit("flash", flash);
  visit("at", at);
  visit("when", when);
  visit("at_least", at_least);
  visit("follow", follow);
  how.visit_fields(visit);
}

std::vector<Reaction> read_reactions(const EffectsDef& def, world::Linker& linker) {
  std::vector<Reaction> reactions;
  for (const auto& [name, entry] : def.on) {
    if (is_dropped(entry)) continue;
    Reaction reaction{.event = name};
    if (const auto* effect = entry.as<std::string>()) {
      reaction.effect = *effect;
    } else if (!from_value(entry, reaction, linker.diagnostics(), {"effects.on." + name})) {
      continue;
    }
    check_reaction(reaction, entry, def, linker);
    reactions.push_back(std::move(reaction));
  }
  return reactions;
}

void react(world::World& world, const world::Event& event) {
  Effects* effects = effects_of(world);
  if (effects == nullptr) return;
  for (const Reaction& reaction : effects->def->reactions) {
    if (reaction.event != event.type || !fields_match(world, reaction, event.fields)) continue;
    const auto* named = event.fields[reaction.at].as<Entity>();
    const Entity subject = named != nullptr && world.alive(*named) ? *named : Entity{};
    if (reaction.flash) effects->start_flash(world, *reaction.flash);
    if (!reaction.effect.empty()) play_reaction(world, *effects, reaction, event.fields, subject);
  }
}

}  // namespace gambol::effects
