#include "gambol/sound/soundscape.hpp"

#include <algorithm>
#include <cmath>

#include "gambol/world/conditions.hpp"
#include "gambol/world/model.hpp"

namespace gambol::sound {
namespace {

using world::Event;
using world::World;

bool is_tied(const World& world, const SoundDef& sound, const Event& event) {
  return sound.event == event.type && std::ranges::all_of(sound.when, [&](const auto& condition) {
           return world::field_fits(world, event.fields[condition.first], condition.second);
         });
}

/// A script can send an event of any type with any fields, so none is taken on trust.
float number_in(const Event& event, std::string_view field, float fallback, Range range) {
  const auto number = event.fields[field].number();
  return number && !std::isnan(*number) ? static_cast<float>(std::clamp(*number, range.low, range.high)) : fallback;
}

float volume_at_speed(const SoundDef& sound, float speed_mps) {
  return sound.full_speed_mps > 0.0f ? std::sqrt(std::min(speed_mps / sound.full_speed_mps, 1.0f)) : 1.0f;
}

/// What lies just under an entity's model, whichever way up it is.
Entity ground_under(const World& world, Entity entity) {
  constexpr float gap_m = 0.1f;
  const auto* model = world.get<world::Model>(entity);
  const Transform& transform = world.transform(entity);
  Bounds bounds;
  bounds.add(transform.position);
  for (int corner = 0; model != nullptr && !model->def->bounds.empty() && corner < 8; ++corner)
    bounds.add(transform.to_world(model->def->bounds.corner(corner)));
  const Vec3 middle = bounds.center();
  const auto hit = world.physics().cast_ray(middle + y_axis * gap_m, {middle.x, bounds.min.y - gap_m, middle.z},
                                            {physics::solid_layers, entity});
  return hit && world.alive(hit->owner) ? hit->owner : Entity{};
}

}  // namespace

void Soundscape::hear(const World& world) {
  cut_ = tick_ != world.tick() - 1 || room_ != &world.room();
  tick_ = world.tick();
  room_ = &world.room();
  if (cut_) {
    last_seen_.clear();
    contacts_.clear();
  }

  one_shots_.clear();
  stopped_.clear();
  for (const Event& event : world.events()) {
    if (event.type == played_event) hear_played(world, event);
    if (event.type == stopped_event) hear_stopped(world, event);
    hear_tied(world, event);
  }
  hear_loops(world);
  music_ = nullptr;
  for (const Music& music : world.all<Music>()) {
    const auto piece = sounds_of(world.game()).find(music.piece_in(room_->name));
    if (piece != sounds_of(world.game()).end()) music_ = &piece->second;
    music_fade_s_ = music.fade_s();
  }
  for (const Entity entity : world.entities()) {
    if (last_seen_.size() <= entity.index) last_seen_.resize(entity.index + 1);
    last_seen_[entity.index] = {entity, world.transform(entity).position};
  }
}

void Soundscape::hear_played(const World& world, const Event& event) {
  const auto* name = event.fields["sound"].as<std::string>();
  const auto sound = find_sound(sounds_of(world.game()), name != nullptr ? *name : "");
  if (!sound) return;
  Sounding& played = one_shots_.emplace_back(locate(world, event));
  played.sound = *sound;
  played.volume = number_in(event, "volume", 1.0f, volume_range);
  played.pitch = number_in(event, "pitch", 1.0f, pitch_range);
  if (const auto* entity = event.fields["entity"].as<Entity>(); entity != nullptr && played.position)
    played.entity = *entity;
}

void Soundscape::hear_stopped(const World& world, const Event& event) {
  const auto* name = event.fields["sound"].as<std::string>();
  const auto sound = find_sound(sounds_of(world.game()), name != nullptr ? *name : "");
  if (!sound) return;
  const auto* entity = event.fields["entity"].as<Entity>();
  const Sounding& stopped = stopped_.emplace_back(Sounding{*sound, entity != nullptr ? *entity : Entity{}});
  std::erase_if(one_shots_, [&](const Sounding& played) { return played.is_stopped_by(stopped); });
}

void Soundscape::hear_tied(const World& world, const Event& event) {
  // Only those with the most conditions play, so that a step on grass replaces the plain one.
  std::vector<const SoundDef*> closest;
  for (const auto& [name, sound] : sounds_of(world.game())) {
    if (!is_tied(world, sound, event)) continue;
    if (!closest.empty() && sound.when.size() > closest.front()->when.size()) closest.clear();
    if (closest.empty() || sound.when.size() == closest.front()->when.size()) closest.push_back(&sound);
  }
  for (const SoundDef* sound : closest) {
    Sounding& tied = one_shots_.emplace_back(locate(world, event));
    tied.sound = sound;
    tied.volume = volume_at_speed(*sound, number_in(event, "speed_mps", sound->full_speed_mps, non_negative));
  }
}

Sounding Soundscape::locate(const World& world, const Event& event) const {
  if (const auto* position = event.fields["position"].as<Vec3>()) return {.position = *position};
  for (const char* role : {"entity", "target", "source"}) {
    const auto* entity = event.fields[role].as<Entity>();
    // The entity `game` is everywhere.
    if (entity == nullptr || *entity == world.find("game")) continue;
    if (world.alive(*entity)) return {.entity = *entity, .position = world.transform(*entity).position};
    if (entity->index < last_seen_.size() && last_seen_[entity->index].entity == *entity)
      return {.position = last_seen_[entity->index].position};
  }
  return {};
}

void Soundscape::hear_loops(const World& world) {
  loops_.clear();
  const std::map<Entity, Contact> contacts_before = std::exchange(contacts_, {});
  for (const SoundLoop& loop : world.all<SoundLoop>()) {
    const auto sound = find_sound(sounds_of(world.game()), loop.def->sound);
    if (!loop.on || !sound) continue;
    float volume = loop.volume;
    if ((*sound)->full_speed_mps > 0.0f)
      volume *= volume_at_speed(**sound, slide_speed_mps(world, loop.entity, contacts_before));
    if (volume > 0.0f)
      loops_.push_back({*sound, loop.entity, world.transform(loop.entity).position, volume, loop.pitch});
  }
}

/// Zero in the air, and for what only rides on a platform.
float Soundscape::slide_speed_mps(const World& world, Entity entity, const std::map<Entity, Contact>& before) {
  constexpr float creep_mps = 0.05f;
  const world::EntityInfo& info = world.info(entity);
  const bool moved = entity.index < last_seen_.size() && last_seen_[entity.index].position != info.transform.position;
  const Entity ground = moved ? ground_under(world, entity) : Entity{};
  if (!ground) return 0.0f;
  const Contact& now =
      contacts_[entity] = {ground, world.transform(ground).to_local(info.transform.position), info.teleports};
  const auto was = before.find(entity);
  if (was == before.end() || was->second.ground != ground || was->second.teleports != now.teleports) return 0.0f;
  const Vec3 slid_m = horizontal(world.transform(ground).rotation * (now.position - was->second.position));
  return std::max(glm::length(slid_m) / world::tick_s - creep_mps, 0.0f);
}

}  // namespace gambol::sound
