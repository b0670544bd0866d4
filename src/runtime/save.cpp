#include "gambol/runtime/save.hpp"

#include "gambol/core/archive.hpp"
#include "gambol/core/field_io.hpp"

namespace gambol::runtime {
namespace {

constexpr ArchiveFormat save_format{"save", 1};

Path backup_of(Path path) { return path += ".bak"; }

Result<Save> read_one_save(const Path& path) {
  const auto content = read_bytes(path).and_then(
      [&](const std::string& bytes) { return unpack_archive(save_format, bytes, path.string()); });
  if (!content) return fail(content.error());
  Save save;
  return from_value(*content, save, {.unknown_keys = UnknownKeys::Ignore, .fallback = {path.string()}}).map([&] {
    return std::move(save);
  });
}

}  // namespace

Result<> write_save(const Path& path, const Save& save) {
  const auto bytes = pack_readable_archive(save_format, to_value(save), path.string());
  if (!bytes) return fail(bytes.error());
  // A damaged file must never replace the backup, which may be the last good copy.
  if (const auto old = read_bytes(path); old && unpack_archive(save_format, *old, path.string())) {
    if (auto kept = write_bytes(backup_of(path), *old); !kept) return kept;
  }
  return write_bytes(path, *bytes);
}

Result<Save> read_save(const Path& path, Diagnostics& diagnostics) {
  auto save = read_one_save(path);
  std::error_code ignored;
  if (save || !std::filesystem::exists(path, ignored)) return save;
  auto backup = read_one_save(backup_of(path));
  if (!backup) return save;
  diagnostics.warning({save.error().where, save.error().cause,
                       "the save before it was loaded instead, from " + backup_of(path).string()});
  return backup;
}

}  // namespace gambol::runtime
