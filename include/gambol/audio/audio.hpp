#pragma once

#include <memory>
#include <span>
#include <string_view>

#include "gambol/world/world.hpp"

namespace gambol::audio {

/// The user's settings, from 0 to 1 as a slider shows them. The gain is the square, which the ear takes as even steps.
struct Volumes {
  float master = 1.0f;
  float music = 1.0f;
  float effects = 1.0f;
  float voice = 1.0f;
  float ui = 1.0f;

  void visit_fields(FieldVisitor& visit) {
    visit("master", master, zero_to_one);
    visit("music", music, zero_to_one);
    visit("effects", effects, zero_to_one);
    visit("voice", voice, zero_to_one);
    visit("ui", ui, zero_to_one);
  }
};

enum class Output : std::uint8_t {
  Speakers,
  Loopback,  ///< Nowhere but to Audio::render().
};
inline constexpr int loopback_rate_hz = 48'000;

/// Plays a game's sounds and music. It only reads the world. With no device, it does nothing and prints nothing.
/// Use all of them from one thread.
class Audio {
 public:
  explicit Audio(std::shared_ptr<const world::GameDef> game, Output output = Output::Speakers);
  ~Audio();
  Audio(Audio&& other) noexcept;
  Audio& operator=(Audio&& other) noexcept;

  bool has_device() const { return state_ != nullptr; }

  /// Call it after each tick of a world of this game. A load or another room ends the sounds of the place before.
  void hear(const world::World& world);
  /// Call it on each frame, in menus too. It starts what has been asked for, moves fades on, and feeds the music.
  void update(double elapsed_s);

  /// Plays one of the game's sounds from no place. An unknown name is silent.
  void play(std::string_view sound);
  /// Ends the world's sounds, and fades to the title's music until the next hear().
  void play_title_music();
  /// Holds effects and voices where they are. The groups `music` and `ui` go on.
  void set_paused(bool paused);
  void set_volumes(const Volumes& volumes);

  /// How many sounds are playing or held, music included.
  int voices() const;
  /// Mixes the next samples of a loopback output, left before right.
  void render(std::span<float> samples);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace gambol::audio
