#pragma once

#include "gambol/core/files.hpp"

namespace gambol::content {

/// Reports what would be passed over in silence for a name that works on Windows, or looks right there:
/// a folder called `Prefabs`, or a `hero.toml.txt`.
void check_file_names(const Path& game_folder, Diagnostics& diagnostics);

}  // namespace gambol::content
