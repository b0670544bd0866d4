#include "mixer.hpp"

#include <algorithm>
#include <cmath>

namespace gambol::audio {
namespace {

using sound::Group;
using sound::Sounding;

constexpr int max_one_shots = 32;
constexpr std::size_t max_loops = 16;
constexpr float click_guard_s = 0.08f;  ///< The fade of whatever starts or stops in mid-sound.
constexpr float duck_s = 0.15f;
constexpr float unduck_s = 1.5f;

float group_volume(const Volumes& volumes, Group group) {
  switch (group) {
    case Group::Effects: return volumes.effects;
    case Group::Voice: return volumes.voice;
    case Group::Music: return volumes.music;
    case Group::Ui: return volumes.ui;
  }
  return 0.0f;
}

}  // namespace

Mixer::~Mixer() { device_->make_current(); }

void Mixer::follow(const world::World& world) {
  eye_ = {world.view().eye(), world.view().rotation()};
  player_ = world.transform(world.player()).position;
  for (Track& track : tracks_) {
    if (world.alive(track.what.entity)) track.what.position = world.transform(track.what.entity).position;
  }
}

float Mixer::loudness(const Sounding& sounding) const {
  const float volume = sounding.volume * sounding.sound->volume;
  if (!sounding.position || sounding.sound->range_m == 0.0f) return volume;
  // From the player too, so that pulling the camera back does not hush what is beside them.
  const float distance_m =
      std::min(glm::distance(*sounding.position, eye_.position), glm::distance(*sounding.position, player_));
  const float nearness = 1.0f - distance_m / sounding.sound->range_m;
  return nearness > 0.0f ? volume * nearness * nearness : 0.0f;
}

void Mixer::play(const Sounding& one_shot) {
  const bool admitted = loudness(one_shot) > 0.0f &&
                        make_room(one_shot, one_shot.sound->max_voices,
                                  [&](const Track& track) { return track.what.sound == one_shot.sound; }) &&
                        make_room(one_shot, max_one_shots, [](const Track& /*track*/) { return true; });
  if (admitted) tracks_.push_back({.what = one_shot});
}

void Mixer::stop(const Sounding& one_shot) {
  for (Track& track : tracks_) {
    if (track.role != Role::OneShot || !track.what.is_stopped_by(one_shot)) continue;
    track.wanted = false;
    track.fade_s = click_guard_s;
  }
}

bool Mixer::make_room(const Sounding& newcomer, int limit, const std::function<bool(const Track&)>& rivals) {
  const auto importance = [&](const Sounding& sounding) {
    return std::pair{sounding.sound->group != Group::Effects, loudness(sounding)};
  };
  auto least = tracks_.end();
  int count = 0;
  for (auto track = tracks_.begin(); track != tracks_.end(); ++track) {
    if (track->role != Role::OneShot || !track->wanted || !rivals(*track)) continue;
    if (count++ == 0 || importance(track->what) < importance(least->what)) least = track;
  }
  if (count < limit) return true;
  if (importance(newcomer) < importance(least->what)) return false;
  least->wanted = false;
  least->fade_s = click_guard_s;
  if (!least->voice) tracks_.erase(least);
  return true;
}

void Mixer::set_loops(std::vector<Sounding> loops) {
  std::erase_if(loops, [&](const Sounding& loop) { return loudness(loop) == 0.0f; });
  std::ranges::stable_sort(loops, std::greater{}, [&](const Sounding& loop) { return loudness(loop); });
  loops.resize(std::min(loops.size(), max_loops));
  for (Track& track : tracks_) {
    if (track.role != Role::Loop) continue;
    const auto same = std::ranges::find_if(loops, [&](const Sounding& loop) {
      return loop.entity == track.what.entity && loop.sound == track.what.sound;
    });
    track.wanted = same != loops.end();
    if (!track.wanted) continue;
    track.what = *same;
    loops.erase(same);
  }
  for (const Sounding& loop : loops)
    tracks_.push_back({.role = Role::Loop, .what = loop, .level = 0.0f, .fade_s = click_guard_s});
}

void Mixer::set_music(const sound::SoundDef* piece, float fade_s) {
  fade_s = std::max(fade_s, click_guard_s);
  bool playing = piece == nullptr;
  for (Track& track : tracks_) {
    if (track.role != Role::Music) continue;
    // A piece that is asked for again while it fades out comes back from where it has got to.
    const bool wanted = track.what.sound == piece;
    if (std::exchange(track.wanted, wanted) != wanted) track.fade_s = fade_s;
    playing = playing || wanted;
  }
  if (!playing) tracks_.push_back({.role = Role::Music, .what = {piece}, .level = 0.0f, .fade_s = fade_s});
}

void Mixer::leave_place() {
  for (Track& track : tracks_) {
    if (track.role != Role::Loop && !track.placed() && !track.held) continue;
    track.wanted = false;
    track.fade_s = click_guard_s;
    track.what.entity = {};  // After a load, the same handle may be another thing.
  }
}

void Mixer::update(float elapsed_s) {
  device_->place_listener(eye_.position, eye_.rotation);
  float room = 1.0f;
  for (const Track& track : tracks_) {
    if (track.role != Role::Music && track.wanted && !track.held) room = std::min(room, track.what.sound->music_volume);
  }
  music_room_ = move_towards(music_room_, room, elapsed_s / (room < music_room_ ? duck_s : unduck_s));
  for (auto track = tracks_.begin(); track != tracks_.end();)
    track = advance(*track, elapsed_s) ? track + 1 : tracks_.erase(track);
}

bool Mixer::advance(Track& track, float elapsed_s) {
  if (!track.wanted && (track.level == 0.0f || track.held || !track.voice)) return false;
  track.held = paused_ && (track.group() == Group::Effects || track.group() == Group::Voice);
  if (track.held) {
    if (track.voice) track.voice->hold();
    return true;
  }
  if (!track.voice) start(track);
  if (track.fade_s > 0.0f)
    track.level = move_towards(track.level, track.wanted ? 1.0f : 0.0f, elapsed_s / track.fade_s);
  track.voice->set(gain(track), track.what.pitch * track.what.sound->pitch * track.detune,
                   track.placed() ? *track.what.position : Vec3{0.0f});
  return track.voice->run();
}

void Mixer::start(Track& track) {
  const sound::SoundDef& sound = *track.what.sound;
  const std::int64_t count = std::ssize(sound.variations);
  // Any but the last, since the ear catches a repeat at once.
  std::int64_t& variation = last_variation_[&sound];
  if (count > 1) variation = (variation + random_.integer(1, count - 1)) % count;
  track.detune = 1.0f + random_.between(-sound.pitch_spread, sound.pitch_spread);
  track.voice = std::make_unique<Voice>(*device_, sound.variations[static_cast<std::size_t>(variation)],
                                        track.role != Role::OneShot, track.placed());
}

float Mixer::gain(const Track& track) const {
  const float slider = volumes_.master * group_volume(volumes_, track.group());
  const float fade = std::sin(track.level * pi / 2);  // Two that cross then keep the same power between them.
  return loudness(track.what) * slider * slider * fade * (track.role == Role::Music ? music_room_ : 1.0f);
}

}  // namespace gambol::audio
