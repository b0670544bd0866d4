#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "gambol/core/error.hpp"

/// Whole files, with errors that a user can act on.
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

}  // namespace gambol
