#pragma once

#include <map>
#include <vector>

#include "gambol/sound/soundscape.hpp"
#include "voice.hpp"

namespace gambol::audio {

/// Decides which sounds get a voice, and how loud each is. Nothing reaches the device until update().
class Mixer {
 public:
  explicit Mixer(std::unique_ptr<Device> device) : device_(std::move(device)) {}
  ~Mixer();
  Mixer(const Mixer&) = delete;
  Mixer& operator=(const Mixer&) = delete;

  /// Moves the listener, and the sounds that are on entities.
  void follow(const world::World& world);
  /// If there are too many already, it takes the place of the least important, or is left out.
  void play(const sound::Sounding& one_shot);
  void stop(const sound::Sounding& one_shot);
  /// Fades in the loudest of these, and fades out any others.
  void set_loops(std::vector<sound::Sounding> loops);
  /// Null fades to silence.
  void set_music(const sound::SoundDef* piece, float fade_s);
  /// Ends the loops, and whatever else is from a place or is being held.
  void leave_place();

  void set_paused(bool paused) { paused_ = paused; }
  void set_volumes(const Volumes& volumes) { volumes_ = volumes; }
  void update(float elapsed_s);

  int voices() const { return static_cast<int>(tracks_.size()); }
  const Device& device() const { return *device_; }

 private:
  enum class Role : std::uint8_t { OneShot, Loop, Music };

  struct Track {
    Role role = Role::OneShot;
    sound::Sounding what;
    float level = 1.0f;  ///< It goes up to 1 while it is wanted, and otherwise down to 0 and away.
    float fade_s = 0.0f;
    bool wanted = true;
    bool held = false;
    float detune = 1.0f;
    std::unique_ptr<Voice> voice;  ///< Null until it starts.

    sound::Group group() const { return role == Role::Music ? sound::Group::Music : what.sound->group; }
    bool placed() const { return what.position && what.sound->range_m > 0.0f; }
  };

  /// Before the user's volumes and any fade.
  float loudness(const sound::Sounding& sounding) const;
  /// Ends one that `rivals` picks if there are `limit` of them. False if the newcomer should give way instead.
  bool make_room(const sound::Sounding& newcomer, int limit, const std::function<bool(const Track&)>& rivals);
  float gain(const Track& track) const;
  void start(Track& track);
  /// False once it is over.
  bool advance(Track& track, float elapsed_s);

  std::unique_ptr<Device> device_;
  std::vector<Track> tracks_;  // Oldest first.
  Transform eye_;
  Vec3 player_{0.0f};
  Volumes volumes_;
  bool paused_ = false;
  float music_room_ = 1.0f;  // What stingers and speech leave the music.
  Random random_;            // Never the world's.
  std::map<const sound::SoundDef*, std::int64_t> last_variation_;
};

}  // namespace gambol::audio
