#pragma once

#include <string>
#include <vector>

#include "cue_file.hpp"

namespace gambol::story {

struct CuesDef {
  std::string file;
  std::string theme;

  void visit_fields(FieldVisitor& visit);
  void link(world::Linker& linker) const;
};

/// What a reader asks of the whole game. It holds only while the reader is in the room, so none can be left behind.
struct Wishes {
  bool locks_controls = false;
  Entity camera;
  std::string theme;

  void visit_fields(FieldVisitor& visit);
};

/// Reads a cue file while the player is in its room.
struct Cues : world::Component<CuesDef> {
  static constexpr std::string_view name = "cues";

  Bookmark place;         ///< The line that it is on.
  bool chosen = false;    ///< That line has passed its `if`.
  bool branched = false;  ///< The last `if` passed, or an `otherwise` since.
  bool finished = false;
  std::vector<std::string> signals;  ///< Heard, and not yet waited for.
  Wishes wishes;

  // These count from its next visit.
  std::string next_file, room, spawn;

  void visit_fields(FieldVisitor& visit);
  void on_spawn(world::World& world);
  void on_attach(world::World& world);
  void on_destroy(world::World& world) const;
};

// Each of these needs an entity that has Cues, and cuts short the line that it is on.

void go_to_line(world::World& world, Entity reader, const CueFile& file, std::size_t index);
void go_to_next_line(world::World& world, Entity reader);
void stop_reading(world::World& world, Entity reader);
/// It starts afresh when the player next enters its room.
void leave_the_scene(world::World& world, Entity reader);

}  // namespace gambol::story
