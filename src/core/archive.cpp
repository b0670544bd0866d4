#include "gambol/core/archive.hpp"

#include <cassert>
#include <charconv>

#include <fmt/format.h>
#include <zstd.h>

#include "gambol/core/hash.hpp"
#include "value_bytes.hpp"

namespace gambol {
namespace {

constexpr std::string_view signature = "gambol ";
constexpr std::size_t max_unpacked_bytes = std::size_t{512} << 20U;

std::size_t count_values(const Value& value) {
  std::size_t count = 1;
  for (const Value& item : value.items()) count += count_values(item);
  for (const auto& [key, member] : value.members()) count += count_values(member);
  return count;
}

std::string pack_plain(const ArchiveFormat& format, std::string_view plain) {
  std::string packed(ZSTD_compressBound(plain.size()), '\0');
  const std::size_t size = ZSTD_compress(packed.data(), packed.size(), plain.data(), plain.size(), 3);
  assert(ZSTD_isError(size) == 0);
  packed.resize(size);

  std::string bytes = fmt::format("{}{} {}\n", signature, format.kind, format.version);
  append_raw(bytes, hash_bytes(packed));
  return bytes + packed;
}

std::optional<std::string> decompress(std::string_view packed) {
  const auto size = ZSTD_getFrameContentSize(packed.data(), packed.size());
  if (size > max_unpacked_bytes) return std::nullopt;  // Zstandard's error codes are huge too.
  std::string plain(size, '\0');
  if (ZSTD_decompress(plain.data(), plain.size(), packed.data(), packed.size()) != size) return std::nullopt;
  return plain;
}

}  // namespace

std::string pack_archive(const ArchiveFormat& format, const Value& content) {
  std::string plain;
  append_value(plain, content);
  return pack_plain(format, plain);
}

Result<std::string> pack_readable_archive(const ArchiveFormat& format, const Value& content, const std::string& file) {
  std::string plain;
  append_value(plain, content);
  if (plain.size() <= max_unpacked_bytes && count_values(content) < max_parsed_values) return pack_plain(format, plain);
  return fail({file}, fmt::format("this {} would be too large to read again, so it was not written", format.kind),
              "keep fewer entities, or record a shorter run");
}

Result<Value> unpack_archive(const ArchiveFormat& format, std::string_view bytes, const std::string& file) {
  const std::string_view header = bytes.substr(0, bytes.substr(0, 40).find('\n') + 1);
  const std::size_t last_space = header.rfind(' ');
  std::uint32_t version = 0;
  if (header.starts_with(signature) && last_space > signature.size()) {
    std::from_chars(header.data() + last_space + 1, header.data() + header.size(), version);
  }
  if (version == 0) {
    return fail({file}, fmt::format("this is not a Gambol {}, or it is damaged", format.kind), "check the file name");
  }
  if (const auto kind = header.substr(signature.size(), last_space - signature.size()); kind != format.kind) {
    return fail({file}, fmt::format("this is a {}, not a {}", kind, format.kind), "check the file name");
  }
  if (version > format.version) {
    return fail(
        {file},
        fmt::format("this {} has format {}, and this Gambol reads up to {}", format.kind, version, format.version),
        "open it with a newer Gambol");
  }

  bytes.remove_prefix(header.size());
  std::uint64_t checksum = 0;
  if (take_raw(bytes, checksum) && checksum == hash_bytes(bytes)) {
    const auto plain = decompress(bytes);
    if (auto content = plain ? parse_value(*plain) : std::nullopt) return std::move(*content);
  }
  return fail({file}, fmt::format("this {} is damaged or cut short", format.kind), "use another copy of it");
}

}  // namespace gambol
