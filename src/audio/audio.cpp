#include "gambol/audio/audio.hpp"

#include <algorithm>

#include "mixer.hpp"

namespace gambol::audio {

struct Audio::State {
  State(std::shared_ptr<const world::GameDef> def, std::unique_ptr<Device> device)
      : game(std::move(def)), mixer(std::move(device)) {}

  std::shared_ptr<const world::GameDef> game;
  Mixer mixer;
  sound::Soundscape soundscape;

  const sound::SoundDef* find(std::string_view name) const {
    return sound::find_sound(sound::sounds_of(*game), name).value_or(nullptr);
  }
};

Audio::Audio(std::shared_ptr<const world::GameDef> game, Output output) {
  if (auto device = Device::open(output)) state_ = std::make_unique<State>(std::move(game), std::move(device));
}

Audio::~Audio() = default;
Audio::Audio(Audio&& other) noexcept = default;
Audio& Audio::operator=(Audio&& other) noexcept = default;

void Audio::hear(const world::World& world) {
  if (!state_) return;
  auto& [game, mixer, soundscape] = *state_;
  assert(&world.game() == game.get());
  soundscape.hear(world);
  if (soundscape.cut()) mixer.leave_place();
  mixer.follow(world);
  for (const sound::Sounding& stopped : soundscape.stopped()) mixer.stop(stopped);
  for (const sound::Sounding& one_shot : soundscape.one_shots()) mixer.play(one_shot);
  mixer.set_loops(soundscape.loops());
  mixer.set_music(soundscape.music(), soundscape.music_fade_s());
}

void Audio::update(double elapsed_s) {
  if (state_) state_->mixer.update(static_cast<float>(std::max(elapsed_s, 0.0)));
}

void Audio::play(std::string_view sound) {
  if (const sound::SoundDef* found = state_ ? state_->find(sound) : nullptr) state_->mixer.play({found});
}

void Audio::play_title_music() {
  if (!state_) return;
  const world::Prefab* rules = state_->game->rules;
  const sound::MusicDef* music = rules != nullptr ? rules->def<sound::Music>() : nullptr;
  state_->soundscape = {};
  state_->mixer.leave_place();
  if (music != nullptr) state_->mixer.set_music(state_->find(music->title), music->fade_s);
}

void Audio::set_paused(bool paused) {
  if (state_) state_->mixer.set_paused(paused);
}

void Audio::set_volumes(const Volumes& volumes) {
  if (state_) state_->mixer.set_volumes(volumes);
}

int Audio::voices() const { return state_ ? state_->mixer.voices() : 0; }

void Audio::render(std::span<float> samples) {
  std::ranges::fill(samples, 0.0f);
  if (state_) state_->mixer.device().render(samples);
}

}  // namespace gambol::audio
