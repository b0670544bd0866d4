#pragma once

#include <optional>
#include <string>

#include "gambol/world/linker.hpp"

namespace gambol::story {

/// How a character's lines look and sound. One that has none speaks with these defaults.
struct SpeakerDef {
  std::string label;  ///< A key of the text tables, or plain words.
  std::optional<Color> color;
  std::string voice;  ///< A sound for each word.
  float voice_pitch = 1.0f;
  float words_per_s = 3.5f;  ///< Of five letters.
  std::string mouth;         ///< A node. With none, one that is named as a jaw; failing that, the head nods.
  float mouth_deg = 14.0f;

  void visit_fields(FieldVisitor& visit);
  void link(world::Linker& linker) const;
};

struct Speaker : world::Component<SpeakerDef> {
  static constexpr std::string_view name = "speaker";
};

const SpeakerDef& speaker_of(const world::World& world, Entity entity);

/// Opens and shuts its mouth so many times, over so many ticks.
void move_mouth(world::World& world, Entity entity, int syllables, int ticks);

}  // namespace gambol::story
