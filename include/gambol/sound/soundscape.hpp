#pragma once

#include <map>
#include <optional>
#include <vector>

#include "gambol/sound/sound.hpp"
#include "gambol/world/world.hpp"

namespace gambol::sound {

/// What `stop_sound` sends.
inline constexpr std::string_view stopped_event = "sound_stopped";

/// One sound that should be heard.
struct Sounding {
  const SoundDef* sound = nullptr;
  Entity entity;                 ///< What it follows, if anything.
  std::optional<Vec3> position;  ///< With none, it comes from no place.
  float volume = 1.0f;           ///< These two multiply the sound's own.
  float pitch = 1.0f;

  bool is_stopped_by(const Sounding& stop) const {
    return sound == stop.sound && (!stop.entity || entity == stop.entity);
  }
};

/// Works out what there is to hear in a world. It only reads it, and needs no device.
class Soundscape {
 public:
  /// Call it after each tick. All below is then about that tick.
  void hear(const world::World& world);

  /// Whether this tick does not follow on from the one heard before: it is the first, in another room, or loaded.
  bool cut() const { return cut_; }
  const std::vector<Sounding>& one_shots() const { return one_shots_; }
  /// One-shots of earlier ticks that should end now, by sound and entity. With no entity, wherever they are.
  const std::vector<Sounding>& stopped() const { return stopped_; }
  /// At most one for each entity.
  const std::vector<Sounding>& loops() const { return loops_; }
  /// Null for silence.
  const SoundDef* music() const { return music_; }
  float music_fade_s() const { return music_fade_s_; }

 private:
  /// Where an entity was on what it rests on, in that thing's own space.
  struct Contact {
    Entity ground;
    Vec3 position{0.0f};
    std::int64_t teleports = 0;
  };
  struct Sighting {
    Entity entity;
    Vec3 position{0.0f};
  };

  void hear_played(const world::World& world, const world::Event& event);
  void hear_stopped(const world::World& world, const world::Event& event);
  void hear_tied(const world::World& world, const world::Event& event);
  void hear_loops(const world::World& world);
  Sounding locate(const world::World& world, const world::Event& event) const;
  float slide_speed_mps(const world::World& world, Entity entity, const std::map<Entity, Contact>& before);

  bool cut_ = true;
  std::vector<Sounding> one_shots_;
  std::vector<Sounding> stopped_;
  std::vector<Sounding> loops_;
  const SoundDef* music_ = nullptr;
  float music_fade_s_ = 0.0f;

  std::optional<std::int64_t> tick_;
  const world::RoomDef* room_ = nullptr;
  std::vector<Sighting> last_seen_;  // By entity index, so that what is destroyed can still be heard where it was.
  std::map<Entity, Contact> contacts_;
};

}  // namespace gambol::sound
