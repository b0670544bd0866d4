#include <algorithm>

#include <fmt/format.h>

#include "gambol/ai/conditions.hpp"
#include "gambol/ai/cone_sensor.hpp"
#include "gambol/character/mover.hpp"
#include "gambol/combat/names.hpp"
#include "gambol/combat/stats.hpp"
#include "gambol/core/text.hpp"
#include "gambol/effects/effects.hpp"
#include "gambol/interact/switch.hpp"
#include "gambol/sound/sound.hpp"
#include "gambol/world/body.hpp"
#include "parts.hpp"

namespace gambol::guns {
namespace {

constexpr std::int64_t ticks_a_spark = 4;
constexpr float full_exposure = 0.9999f;  // A sum of ticks may fall just short of 1.

/// The light that falls on an entity.
struct Shining {
  Entity lamp;
  Vec3 position;
  bool focused;
};

/// However many rays of however many lamps find it, there is one: a focused one if there is any.
std::optional<Shining> shining_on(const World& world, Entity entity) {
  std::optional<Shining> best;
  for (const ai::ConeSensor& sensor : world.all<ai::ConeSensor>()) {
    const auto* light = world.get<effects::Light>(sensor.entity);
    const ai::ConeSensor::Found* found = light != nullptr && light->on ? sensor.find(entity) : nullptr;
    if (found == nullptr) continue;
    const auto* flashlight = world.get<Flashlight>(sensor.entity);
    const bool focused = flashlight != nullptr && flashlight->focus == 1.0f;
    if (!best || (focused && !best->focused)) best = {sensor.entity, found->position, focused};
  }
  return best;
}

Entity who_shines(const World& world, Entity lamp) {
  const auto* flashlight = world.get<Flashlight>(lamp);
  return flashlight != nullptr && world.alive(flashlight->holder) ? flashlight->holder : lamp;
}

void show_burning(World& world, const LightSensitive& own, const Shining& shining) {
  // The lamp's own loop is the sound of it, and rises as the end comes near.
  if (auto* loop = world.get<sound::SoundLoop>(shining.lamp); loop != nullptr && !loop->def->on) {
    loop->on = true;
    loop->pitch =
        std::min(loop->def->pitch * (1.0f + 0.8f * own.exposure), static_cast<float>(sound::pitch_range.high));
  }
  effects::Effects* picture = effects::effects_of(world);
  if (picture == nullptr || own.def->effect.empty() || world.tick() % ticks_a_spark != 0) return;
  const Vec3 back = direction_or(world.transform(shining.lamp).position - shining.position, y_axis);
  picture->play(world, own.def->effect, shining.position, {},
                {.direction = back, .scale = glm::mix(1.2f, 0.45f, own.exposure)});
}

void become_exposed(World& world, LightSensitive& own, const std::optional<Shining>& shining) {
  own.exposure = 1.0f;
  own.exposed = true;
  const Entity source = shining ? who_shines(world, shining->lamp) : Entity{};
  const Vec3 position = shining ? shining->position : world.transform(own.entity).position;
  const Value fields = Value::table({{"entity", own.entity}, {"source", source}, {"position", position}});
  world.emit({"exposed", fields});
  if (combat::remove_status(world, own.entity, own.def->shield)) world.emit({"shield_broken", fields});
  if (!own.def->on_full) return;
  combat::apply_hit(world, combat::origin_of(world, source, "light"), *own.def->on_full, own.entity,
                    source ? world.transform(source).position : position);
}

void keep_statuses(World& world, const LightSensitive& own, bool was_rising) {
  const LightSensitiveDef& def = *own.def;
  if (!def.shield.empty() && !own.exposed && !combat::has_status(world, own.entity, def.shield))
    combat::add_status(world, own.entity, def.shield);
  if (def.while_lit.empty() || own.rising == was_rising) return;
  own.rising ? combat::add_status(world, own.entity, def.while_lit)
             : combat::remove_status(world, own.entity, def.while_lit);
}

void take_in_light(World& world, LightSensitive& own) {
  const LightSensitiveDef& def = *own.def;
  const bool was_rising = own.rising;
  const std::optional<Shining> shining = shining_on(world, own.entity);
  const bool counts = shining && (shining->focused || !def.focused_only);
  own.lit = shining.has_value();
  if (counts) {
    own.exposure = std::min(own.exposure + tick_s / def.expose_s, 1.0f);
  } else if (def.recover_s > 0.0f) {
    own.exposure = std::max(own.exposure - tick_s / def.recover_s, 0.0f);
  }
  if (!own.exposed && own.exposure >= full_exposure) become_exposed(world, own, shining);
  own.exposed = own.exposed && own.exposure > 0.0f;
  own.rising = counts && !own.exposed;
  if (own.rising && shining) show_burning(world, own, *shining);
  keep_statuses(world, own, was_rising);
  if (auto* wired = world.get<interact::Switch>(own.entity)) wired->sensed = own.exposed;
}

void update_light_sensitivity(World& world) {
  for (const ai::ConeSensor& sensor : world.all<ai::ConeSensor>()) {
    auto* loop = world.get<sound::SoundLoop>(sensor.entity);
    if (loop != nullptr && !loop->def->on && world.get<effects::Light>(sensor.entity) != nullptr) loop->on = false;
  }
  for (LightSensitive& own : world.all<LightSensitive>()) {
    if (combat::is_dead(world, own.entity)) {
      own.lit = own.rising = own.exposed = false;  // So that it respawns with its shield.
      own.exposure = 0.0f;
    } else {
      take_in_light(world, own);
    }
  }
}

void check_brief_effect(world::Linker& linker, std::string_view key, const std::string& effect) {
  linker.check_when_loaded(key, [effect](const world::GameDef& game) -> Result<> {
    const auto* picture = game.rules->def<effects::Effects>();
    if (picture == nullptr) return {};
    const auto found = picture->library.find(effect);
    if (found == picture->library.end())
      return fail({}, fmt::format("no effect named '{}'", effect),
                  suggest_name(effect, keys_of(picture->library), fmt::format("add effects/{}.toml", effect)));
    if (found->second.duration_s) return {};
    return fail({}, fmt::format("nothing would ever stop the effect '{}'", effect),
                "make one that inherits it and has a duration_s");
  });
}

template <auto Field>
double read_light_fact(World& world, Entity entity, const std::string& /*unused*/) {
  const auto* own = world.get<LightSensitive>(entity);
  return own != nullptr ? static_cast<double>(own->*Field) : 0.0;
}

void add_light_words(const world::Prefab& prefab, std::vector<std::string>& words) {
  const LightSensitiveDef* def = prefab.def<LightSensitive>();
  if (def == nullptr || !def->on_full) return;
  words.emplace_back("light");
  words.insert(words.end(), def->on_full->tags.begin(), def->on_full->tags.end());
}

}  // namespace

bool is_shielded(const World& world, Entity entity) {
  const auto* own = world.get<LightSensitive>(entity);
  return own != nullptr && combat::has_status(world, entity, own->def->shield);
}

void LightSensitiveDef::visit_fields(FieldVisitor& visit) {
  visit("expose_s", expose_s, {tick_s, 600.0});
  visit("focused_only", focused_only);
  visit("recover_s", recover_s, {0.0, 3600.0});
  visit("shield", shield);
  visit("while_lit", while_lit);
  visit("effect", effect);
  visit("on_full", on_full);
}

void LightSensitiveDef::link(world::Linker& linker) const {
  const world::Prefab& prefab = linker.prefab();
  if (prefab.def<character::Mover>() == nullptr && prefab.def<world::Body>() == nullptr)
    linker.incomplete("no ray of light could meet it", "give it a [body] or a [mover]");
  if ((!shield.empty() || !while_lit.empty() || on_full) && prefab.def<combat::Stats>() == nullptr)
    linker.incomplete("only what has stats can have a status or take a hit", "add a [stats] table");
  if (!shield.empty()) combat::check_status(linker, "shield", shield);
  if (!while_lit.empty()) combat::check_status(linker, "while_lit", while_lit);
  if (!effect.empty()) check_brief_effect(linker, "effect", effect);
  if (on_full) on_full->link(*linker.within("on_full"));
}

void LightSensitive::visit_fields(FieldVisitor& visit) {
  visit("lit", lit);
  visit("rising", rising);
  visit("exposure", exposure, zero_to_one);
  visit("exposed", exposed);
}

void LightSensitive::on_spawn(World& world) const { keep_statuses(world, *this, rising); }

void register_light_sensitivity(world::Registry& registry) {
  using enum ai::Fact::Kind;
  registry.add_component<LightSensitive>();
  registry.add_system(world::Phase::Camera, "light_sensitivity", update_light_sensitivity);
  registry.add_extension(ai::Fact{"lit", Flag, read_light_fact<&LightSensitive::lit>});
  registry.add_extension(ai::Fact{"exposure", Number, read_light_fact<&LightSensitive::exposure>,
                                  [](World&, Entity, const std::string&) { return 1.0; }});
  registry.add_extension(combat::DamageWords{add_light_words});
}

}  // namespace gambol::guns
