#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "gambol/core/error.hpp"
#include "gambol/core/value.hpp"

namespace gambol {

/// One kind of file that users keep, such as a save or a replay.
struct ArchiveFormat {
  std::string_view kind;      ///< One lower-case word, which opens the file and appears in messages.
  std::uint32_t version = 1;  ///< What this build writes. It reads this and every earlier one.
};

/// `content`, compressed and checksummed, under a header that names its kind and version.
std::string pack_archive(const ArchiveFormat& format, const Value& content);

/// As above, for a file that a user keeps. It refuses one that is too large to be read again.
Result<std::string> pack_readable_archive(const ArchiveFormat& format, const Value& content, const std::string& file);

/// Refuses, by name, a file of another kind, one from a newer Gambol, and one that is damaged or cut short.
Result<Value> unpack_archive(const ArchiveFormat& format, std::string_view bytes, const std::string& file);

}  // namespace gambol
