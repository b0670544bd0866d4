#pragma once

#include "gambol/core/files.hpp"

/// Keeps a game, which may come from anyone, to the files in its own folder.
namespace gambol {

/// Whether `path`, with links followed, lies in `folder`.
bool is_inside(const Path& path, const Path& folder);

/// Refuses a file of a game that a link leads out of the game's folder.
Result<> require_inside(const Path& path, const Path& folder);

/// A path as an author wrote it, with / or \, from the game's folder. The error has no location.
Result<Path> path_in_game(std::string written);

}  // namespace gambol
