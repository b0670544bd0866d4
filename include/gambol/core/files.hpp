#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>

#include "gambol/core/error.hpp"

/// Every call to the operating system that the standard library does not cover is in files.cpp or process.cpp.
namespace gambol {

using Path = std::filesystem::path;

inline constexpr std::uintmax_t max_file_bytes = std::uintmax_t{1} << 30U;
/// Lower, since text takes many times its own size once it is parsed.
inline constexpr std::uintmax_t max_text_bytes = std::uintmax_t{64} << 20U;

/// The whole of an ordinary file. For a missing one, the error suggests a near name from the same folder.
Result<std::string> read_bytes(const Path& path, std::uintmax_t max_bytes = max_file_bytes);

/// A text file as UTF-8. Takes UTF-8 with or without a byte-order mark, and UTF-16 with one.
Result<std::string> read_text(const Path& path, std::uintmax_t max_bytes = max_text_bytes);

/// Replaces a file in one step, making its folder if need be. After a failure or a crash the old file is whole.
Result<> write_bytes(const Path& path, std::string_view bytes);

/// Whether `path`, with links followed, lies in `folder`.
bool is_inside(const Path& path, const Path& folder);

/// Refuses a file of a game that a link leads out of the game's folder.
Result<> require_inside(const Path& path, const Path& folder);

/// A path as an author wrote it, with / or \, from the game's folder. The error has no location.
Result<Path> path_in_game(std::string written);

/// Whether standard error is a terminal.
bool errors_go_to_terminal();

/// Runs `work` with standard error shut, for a library that prints what it should only return.
void without_error_output(const std::function<void()>& work);

/// Where Gambol keeps this user's saves and settings: $XDG_DATA_HOME/gambol. It may not exist yet.
Path user_data_folder();

/// A name for one folder or file, which differs for any two texts. A short one of a-z, 0-9, - and _ is left as it is.
std::string safe_file_name(std::string_view text);

/// A moment in the user's time zone, as "2026-12-25 14:31".
std::string local_time_text(std::int64_t unix_ms);

/// The running program's file.
Path program_path();

}  // namespace gambol
