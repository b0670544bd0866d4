#include "gambol/effects/emitter.hpp"

#include "gambol/world/world.hpp"
#include "parts.hpp"

namespace gambol::effects {
namespace {

Transform place_of(const world::World& world, const Emitter& emitter) {
  return world.transform(emitter.entity).to_world(Transform{emitter.def->offset_m});
}

void let_go(world::World& world, Emitter& emitter) {
  Effects* effects = effects_of(world);
  if (emitter.emission && effects != nullptr) {
    emitter.emission->stopped_tick = world.tick();
    effects->keep(world, std::move(*emitter.emission));
  }
  emitter.emission.reset();
}

}  // namespace

void EmitterDef::visit_fields(FieldVisitor& visit) {
  visit("effect", effect);
  visit("offset_m", offset_m, world::level_extent);
  visit("scale", scale, effect_scale);
  visit("color", color);
  visit("on", on);
}

void EmitterDef::link(world::Linker& linker) {
  if (effect.empty()) return linker.incomplete("the emitter has no effect", "set emitter.effect, as to \"fire\"");
  check_effect_name(linker, effect, linker.where("effect"));
}

void Emitter::visit_fields(FieldVisitor& visit) {
  visit("on", on);
  visit("emission", emission);
}

void Emitter::on_spawn(world::World& world) {
  on = def->on;
  on_change(world);
  const Effects* effects = effects_of(world);
  const EffectDef* effect = effects != nullptr ? effects->find(def->effect) : nullptr;
  // A room's own fire was burning before anyone came in.
  if (emission && effect != nullptr && !effect->duration_s && world.room().find(world.info(entity).name) != nullptr)
    emission->began_tick -= world::to_ticks(effect->linger_s);
}

void Emitter::on_change(world::World& world) {
  if (!on) return let_go(world, *this);
  if (emission) return;
  emission = Emission{.effect = def->effect,
                      .seed = -(world.info(entity).serial + 7919 * world.tick()),
                      .began_tick = world.tick(),
                      .scale = def->scale,
                      .color = def->color,
                      .path = {{world.tick(), place_of(world, *this)}}};
}

void Emitter::on_destroy(world::World& world) { let_go(world, *this); }

void update_emitters(world::World& world) {
  const Effects* effects = effects_of(world);
  if (effects == nullptr) return;
  for (Emitter& emitter : world.all<Emitter>()) {
    const EffectDef* effect = emitter.emission ? effects->find(emitter.def->effect) : nullptr;
    if (effect == nullptr) continue;
    emitter.emission->effect = emitter.def->effect;  // A save may be from before the prefab was given another.
    emitter.emission->move_to(place_of(world, emitter), world.tick(), *effect);
    if (!emitter.emission->is_over(*effect, world.tick())) continue;
    emitter.emission.reset();
    emitter.on = false;
  }
}

}  // namespace gambol::effects
