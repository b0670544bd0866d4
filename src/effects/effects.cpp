#include "gambol/effects/effects.hpp"

#include <algorithm>

#include "gambol/effects/dotted_line.hpp"
#include "gambol/effects/emitter.hpp"
#include "gambol/effects/material.hpp"
#include "gambol/effects/scatter.hpp"
#include "gambol/world/world.hpp"
#include "parts.hpp"

namespace gambol::effects {
namespace {

/// Beyond this, each new one takes the place of the oldest.
constexpr std::size_t most_loose = 1024;

void wipe_lines(world::World& world) {
  if (Effects* effects = effects_of(world)) effects->lines.clear();
}

void update_loose(world::World& world) {
  Effects* effects = effects_of(world);
  if (effects == nullptr) return;
  for (Effects::Loose& loose : effects->loose) {
    const EffectDef* def = effects->find(loose.emission.effect);
    if (!loose.carrier || def == nullptr) continue;
    if (world.alive(loose.carrier)) {
      loose.room = world.room().name;
      loose.emission.move_to(world.transform(loose.carrier).to_world(loose.on_carrier), world.tick(), *def);
    } else if (!world.exists(loose.carrier)) {
      loose.carrier = {};
      if (!loose.emission.stopped_tick) loose.emission.stopped_tick = world.tick();
    }
  }
  std::erase_if(effects->loose, [&](const Effects::Loose& loose) {
    const EffectDef* def = effects->find(loose.emission.effect);
    return def == nullptr || loose.emission.is_over(*def, world.tick());
  });
}

}  // namespace

void Playing::visit_fields(FieldVisitor& visit) {
  visit("offset_m", offset_m, world::level_extent);
  visit("direction", direction);
  visit("scale", scale, effect_scale);
  visit("color", color);
}

void EffectsDef::link(world::Linker& linker) {
  library = load_library(linker);
  reactions = read_reactions(*this, linker);
}

void Effects::Loose::visit_fields(FieldVisitor& visit) {
  visit("id", id);
  visit("emission", emission);
  visit("carrier", carrier);
  visit("on_carrier", on_carrier);
  visit("room", room);
}

void Effects::visit_fields(FieldVisitor& visit) {
  visit("last_id", last_id, {0.0, 1e15});
  visit("loose", loose);
  visit("fogs", fogs);
  visit("flash", flash);
  visit("curtain", curtain);
}

const EffectDef* Effects::find(std::string_view effect) const {
  const auto found = def->library.find(effect);
  return found == def->library.end() ? nullptr : &found->second;
}

Effects::Loose& Effects::keep(const world::World& world, Emission emission) {
  if (loose.size() >= most_loose) {
    // A waterfall that a script started long ago matters more than the last puff of dust.
    const auto brief = std::ranges::find_if(loose, [&](const Loose& old) {
      const EffectDef* effect = find(old.emission.effect);
      return effect == nullptr || effect->duration_s || old.emission.stopped_tick;
    });
    loose.erase(brief == loose.end() ? loose.begin() : brief);
  }
  return loose.emplace_back(Loose{.id = ++last_id, .emission = std::move(emission), .room = world.room().name});
}

std::int64_t Effects::play(const world::World& world, std::string_view effect, const Vec3& position, Entity carrier,
                           const Playing& how) {
  const Transform local{how.offset_m, turn_up_to(how.direction)};
  const Transform origin = carrier ? world.transform(carrier) : Transform{position};
  Loose& played = keep(world, {.effect = std::string{effect},
                               .seed = last_id,
                               .began_tick = world.tick(),
                               .scale = how.scale,
                               .color = how.color,
                               .path = {{world.tick(), origin.to_world(local)}}});
  played.carrier = carrier;
  played.on_carrier = local;
  return played.id;
}

bool Effects::stop(const world::World& world, std::int64_t id) {
  const auto found = std::ranges::find(loose, id, &Loose::id);
  if (found == loose.end() || found->emission.stopped_tick) return false;
  found->emission.stopped_tick = world.tick();
  return true;
}

void Effects::start_flash(const world::World& world, const FlashDef& how) {
  flash = {{how.color, how.amount}, {how.color, 0.0f}, world.tick(), world::to_ticks(how.duration_s)};
}

Tint Effects::fog(const world::World& world) const {
  const auto changed = fogs.find(world.room().name);
  return changed == fogs.end() ? fog_of(world.room()) : changed->second.at(world.tick());
}

void Effects::fade_fog(const world::World& world, const world::FogDef& goal, float duration_s) {
  TintFade& fade = fogs.try_emplace(world.room().name, TintFade{.to = fog_of(world.room())}).first->second;
  fade.turn_to({goal.color.value_or(world.room().sky.horizon), goal.density_per_m}, world.tick(), duration_s);
}

Effects* effects_of(world::World& world) {
  return world.all<Effects>().empty() ? nullptr : world.all<Effects>().data();
}

const Effects* effects_of(const world::World& world) {
  return world.all<Effects>().empty() ? nullptr : world.all<Effects>().data();
}

void draw_line(world::World& world, const DebugLine& line) {
  if (Effects* effects = effects_of(world)) effects->lines.push_back(line);
}

void register_parts(world::Registry& registry) {
  registry.add_game_component<Effects>();
  registry.add_component<Light>();
  registry.add_component<Emitter>();
  registry.add_component<Material>();
  registry.add_component<Scatter>();
  registry.add_component<DottedLine>();
  registry.add_system(world::Phase::Input, "debug_lines", wipe_lines);
  // Last, when everything has been carried to where it will be seen.
  registry.add_system(world::Phase::Camera, "emitters", update_emitters);
  registry.add_system(world::Phase::Camera, "effects", update_loose);
  registry.add_listener(react);
  register_effect_keys(registry);
  register_calls(registry);
}

}  // namespace gambol::effects
