#include "gambol/character/gaits.hpp"

#include <algorithm>

#include "gambol/core/text.hpp"

namespace gambol::character {
namespace {

using Phrases = std::vector<std::string_view>;

/// Best first.
Phrases phrases_for(Use use) {
  switch (use) {
    case Use::Idle:
      return {"idle", "stand", "standing", "standing idle", "breathing idle", "unarmed idle", "rest", "survey"};
    case Use::Walk: return {"walk", "walking"};
    case Use::Run: return {"run", "running", "jog", "jogging", "trot"};
    case Use::Sprint: return {"sprint", "sprinting", "fast run", "gallop"};
    case Use::Jump: return {"jump idle", "jump", "jumping", "air jump", "jump up"};
    case Use::Fall: return {"fall", "falling", "falling idle", "air"};
  }
  return {};
}

/// A clip's name without the words that say nothing of its use.
std::string plain_name(std::string_view name) {
  const Phrases filler{"loop", "cycle",     "fwd",    "forward", "f",     "a",
                       "anim", "animation", "action", "in",      "place", "armature"};
  std::string plain;
  for (const std::string& word : name_words(name.substr(name.find_last_of("|/:") + 1))) {
    if (std::ranges::find(filler, word) != filler.end() || word.front() <= '9') continue;
    plain += (plain.empty() ? "" : " ") + word;
  }
  return plain;
}

/// A gait is played faster up to this before the next one blends in, and the next is played no slower than the other.
constexpr float fastest_rate = 1.35f;
constexpr float slowest_rate = 0.8f;
/// Past this, legs are a blur, and a little sliding looks better.
constexpr float max_rate = 2.2f;

}  // namespace

std::optional<std::size_t> find_clip_for(Use use, std::span<const std::string> clip_names) {
  std::vector<std::string> plain;
  std::ranges::transform(clip_names, std::back_inserter(plain), plain_name);
  // First the whole name, then its end, for clips that start with their character's name.
  for (const bool prefixed : {false, true}) {
    for (const std::string_view phrase : phrases_for(use)) {
      const auto match = std::ranges::find_if(plain, [&](const std::string& name) {
        if (!prefixed) return name == phrase;
        const std::string prefix = name.substr(0, name.find(' ') + 1);
        return name == prefix + std::string{phrase} &&
               std::ranges::all_of(plain, [&](const std::string& other) { return other.starts_with(prefix); });
      });
      if (match != plain.end()) return static_cast<std::size_t>(match - plain.begin());
    }
  }
  return std::nullopt;
}

GaitMix mix_gaits(std::span<const Gait> gaits, float speed_mps) {
  std::size_t lower = 0;
  while (lower + 2 < gaits.size() && speed_mps >= gaits[lower + 1].stride.speed_mps) ++lower;
  GaitMix mix{&gaits[lower], &gaits[std::min(lower + 1, gaits.size() - 1)]};
  const float slow_mps = mix.slower->stride.speed_mps;
  const float fast_mps = mix.faster->stride.speed_mps;
  if (fast_mps > slow_mps) {
    const float from_mps = std::min(slow_mps * fastest_rate, glm::mix(slow_mps, fast_mps, 0.4f));
    const float to_mps = std::max(fast_mps * slowest_rate, glm::mix(slow_mps, fast_mps, 0.6f));
    mix.faster_share = glm::smoothstep(from_mps, to_mps, speed_mps);
  }
  // Blending with idle shortens the stride, which suits a creep better than slow motion does.
  mix.moving_share = std::min(speed_mps / (std::min(gaits[0].stride.speed_mps, 1.5f) * 0.7f), 1.0f);
  const float cycle_m =
      glm::mix(slow_mps * mix.slower->duration_s, fast_mps * mix.faster->duration_s, mix.faster_share) *
      mix.moving_share;
  const float cycle_s = glm::mix(mix.slower->duration_s, mix.faster->duration_s, mix.faster_share);
  mix.cycles_per_s = cycle_m > 0.0f ? std::min(speed_mps / cycle_m, max_rate / cycle_s) : 0.0f;
  return mix;
}

}  // namespace gambol::character
