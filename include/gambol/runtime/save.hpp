#pragma once

#include <functional>

#include "gambol/core/fields.hpp"
#include "gambol/core/files.hpp"

namespace gambol::runtime {

struct Save {
  std::string game_id;
  std::uint64_t seed = 0;  ///< That the run began with, so that a bot can go on as it was.
  Value snapshot;

  void visit_fields(FieldVisitor& visit) {
    visit("game_id", game_id);
    visit("seed", seed);
    visit("snapshot", snapshot);
  }
};

using FileWriter = std::function<Result<>(const Path& path, std::string_view bytes)>;

/// A sound save that is there already is kept beside it, with ".bak" added to its name.
Result<> write_save(const Path& path, const Save& save, const FileWriter& write = write_bytes);

/// Falls back on the backup if the file is damaged, with a warning.
Result<Save> read_save(const Path& path, Diagnostics& diagnostics);

}  // namespace gambol::runtime
