#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "gambol/world/linker.hpp"

/// What a game sounds like, as data and state; see docs/sound.md. `audio` makes it heard.
namespace gambol::sound {

/// Each has a volume of its own among the user's settings.
enum class Group : std::uint8_t { Effects, Voice, Music, Ui };

inline std::span<const std::string_view> enum_names(Group /*unused*/) {
  static constexpr auto names = std::to_array<std::string_view>({"effects", "voice", "music", "ui"});
  return names;
}

inline constexpr Range volume_range{0.0, 4.0};
inline constexpr Range pitch_range{0.25, 4.0};
inline constexpr Range fade_range{0.0, 600.0};
/// What `play_sound` sends.
inline constexpr std::string_view played_event = "sound_played";

struct SoundDef {
  Value file;  ///< A path, or a list of them to choose from.
  float volume = 1.0f;
  float pitch = 1.0f;
  float pitch_spread = 0.0f;  ///< Each playing is higher or lower by up to this share.
  float range_m = 25.0f;      ///< Where it has faded to nothing. With 0 it comes from no place.
  Group group = Group::Effects;
  int max_voices = 6;
  float full_speed_mps = 0.0f;       ///< If set, it is quieter for what moves more slowly than this.
  float music_volume = 1.0f;         ///< What the music drops to while it plays.
  std::optional<std::string> event;  ///< The type of event that plays it.
  NameMap<Value> when;               ///< What that event's fields must be.

  /// Set by link(). Each is a whole WAV or Ogg Vorbis file.
  std::vector<std::shared_ptr<const world::LoadedFile>> variations;

  void visit_fields(FieldVisitor& visit);
  void link(const std::string& name, world::Linker& linker);
};

struct SoundsDef {
  NameMap<SoundDef> by_name;

  void visit_fields(FieldVisitor& visit) { visit.walk(by_name); }
  void link(world::Linker& linker);
};

struct Sounds : world::Component<SoundsDef> {
  static constexpr std::string_view name = "sounds";
};

/// Empty for a game with none.
const NameMap<SoundDef>& sounds_of(const world::GameDef& game);
/// The error has no location.
Result<const SoundDef*> find_sound(const NameMap<SoundDef>& sounds, std::string_view name);

/// Each piece is the name of a sound, or empty for silence.
struct MusicDef {
  std::string title;
  std::string usual;  ///< For rooms that have none of their own.
  NameMap<std::string> rooms;
  float fade_s = 2.0f;

  void visit_fields(FieldVisitor& visit);
  void link(world::Linker& linker) const;
};

struct Music : world::Component<MusicDef> {
  static constexpr std::string_view name = "music";

  std::optional<std::string> chosen;  ///< By a script, in place of any room's.
  std::optional<float> chosen_fade_s;

  const std::string& piece_in(std::string_view room) const;
  float fade_s() const { return chosen_fade_s.value_or(def->fade_s); }

  void visit_fields(FieldVisitor& visit);
};

struct SoundLoopDef {
  std::string sound;
  bool on = true;
  float volume = 1.0f;
  float pitch = 1.0f;

  Location where;  ///< Of `sound`, which cannot be checked until game.toml's sounds are known.

  void visit_fields(FieldVisitor& visit);
  void link(world::Linker& linker);
};

/// A sound that goes round and round where its entity is.
struct SoundLoop : world::Component<SoundLoopDef> {
  static constexpr std::string_view name = "sound_loop";

  bool on = true;
  float volume = 1.0f;
  float pitch = 1.0f;

  void visit_fields(FieldVisitor& visit);
  void on_spawn(world::World& world);
};

/// Adds the components above, and the calls `play_sound`, `stop_sound`, `play_music` and `stop_music`.
void register_parts(world::Registry& registry);

}  // namespace gambol::sound
