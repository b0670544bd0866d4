#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "gambol/core/error.hpp"

/// Every call to the operating system that the standard library does not cover is in files.cpp.
namespace gambol {

using Path = std::filesystem::path;

inline constexpr std::uintmax_t max_file_bytes = std::uintmax_t{1} << 30U;

/// The whole of an ordinary file. For a missing one, the error suggests a near name from the same folder.
Result<std::string> read_bytes(const Path& path);

/// A text file as UTF-8. Takes UTF-8 with or without a byte-order mark, and UTF-16 with one.
Result<std::string> read_text(const Path& path);

/// Replaces a file in one step, making its folder if need be. After a failure or a crash the old file is whole.
Result<> write_bytes(const Path& path, std::string_view bytes);

/// Whether `path`, with links followed, lies in `folder`.
bool is_inside(const Path& path, const Path& folder);

/// Whether standard error is a terminal.
bool errors_go_to_terminal();

/// The running program's file.
Path program_path();

}  // namespace gambol
