#pragma once

#include "gambol/core/fields.hpp"
#include "gambol/core/files.hpp"

namespace gambol::runtime {

/// What a menu shows of a save.
struct SaveSummary {
  std::string room;
  std::int64_t play_time_s = 0;
  // Only a save in a slot has these two, so that any other is the same on every run.
  std::int64_t saved_at_ms = 0;  ///< Unix time.
  std::string picture_png;

  void visit_fields(FieldVisitor& visit) {
    visit("room", room);
    visit("play_time_s", play_time_s, non_negative);
    visit("saved_at_ms", saved_at_ms);
    visit("picture_png", picture_png);
  }
};

struct Save {
  std::string game_id;
  std::uint64_t seed = 0;  ///< That the run began with, so that a bot can go on as it was.
  Value snapshot;
  Value checkpoint;  ///< The snapshot that a retry goes back to, if there is one.
  SaveSummary summary;

  void visit_fields(FieldVisitor& visit) {
    visit("game_id", game_id);
    visit("seed", seed);
    visit("snapshot", snapshot);
    visit("checkpoint", checkpoint);
    visit("summary", summary);
  }
};

/// A sound save that is there already is kept beside it, with ".bak" added to its name.
Result<> write_save(const Path& path, const Save& save);

/// Falls back on the backup if the file is damaged, with a warning.
Result<Save> read_save(const Path& path, Diagnostics& diagnostics);

}  // namespace gambol::runtime
