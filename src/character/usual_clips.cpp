#include "usual_clips.hpp"

#include <algorithm>

#include "gambol/core/text.hpp"

namespace gambol::character {
namespace {

using Phrases = std::vector<std::string_view>;

/// What clips for each use are called, best first.
NameMap<Phrases> usual_names() {
  return {{"idle", {"idle", "stand", "standing", "standing idle", "breathing idle", "unarmed idle", "rest", "survey"}},
          {"walk", {"walk", "walking"}},
          {"run", {"run", "running", "jog", "jogging", "trot"}},
          {"sprint", {"sprint", "sprinting", "fast run", "gallop"}},
          {"jump", {"jump idle", "jump", "jumping", "air jump", "jump up"}},
          {"fall", {"fall", "falling", "falling idle", "air"}},
          {"crouch_idle", {"crouch idle", "crouching idle", "crouched idle", "sneak idle"}},
          {"crouch_walk", {"crouch walk", "crouched walking", "crouch walking", "sneak", "sneaking", "sneak walk"}}};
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

std::optional<std::size_t> find_clip_called(const Phrases& phrases, std::span<const std::string> plain) {
  // First the whole name, then its end, for clips that start with their character's name.
  for (const bool prefixed : {false, true}) {
    for (const std::string_view phrase : phrases) {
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

}  // namespace

NameMap<std::optional<std::size_t>> find_usual_clips(std::span<const std::string> clip_names) {
  std::vector<std::string> plain;
  std::ranges::transform(clip_names, std::back_inserter(plain), plain_name);
  NameMap<std::optional<std::size_t>> clips;
  for (const auto& [use, phrases] : usual_names()) clips[use] = find_clip_called(phrases, plain);
  // "Crouch_Fwd" is a walk beside a "Crouch_Idle", and a lone "Crouch" is a pose.
  auto& unknown = clips[clips["crouch_idle"] ? "crouch_walk" : "crouch_idle"];
  if (!unknown) unknown = find_clip_called({"crouch", "crouching"}, plain);
  return clips;
}

}  // namespace gambol::character
