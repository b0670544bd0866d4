#include "gambol/core/files.hpp"

#include <algorithm>
#include <cerrno>
#include <fstream>
#include <system_error>

#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include "gambol/core/text.hpp"

namespace gambol {
namespace {

namespace fs = std::filesystem;

std::string last_system_error() { return lower_case(std::generic_category().message(errno)); }

std::string fix_for_missing(const Path& path) {
  std::error_code ignored;
  if (const Path folder = path.parent_path(); !folder.empty() && folder != path && !fs::exists(folder, ignored))
    return fix_for_missing(folder);
  std::vector<std::string> neighbours;
  for (const auto& entry : fs::directory_iterator{path.has_parent_path() ? path.parent_path() : ".", ignored}) {
    neighbours.push_back(entry.path().filename().string());
  }
  std::ranges::sort(neighbours);
  const std::string name = path.filename().string();
  constexpr std::string_view general = "check the name and the folder";
  return closest_name(name, neighbours) ? suggest_name(name, neighbours, general) : std::string{general};
}

void append_utf8(std::string& text, unsigned code) {
  if (code < 0x80) {
    text += static_cast<char>(code);
    return;
  }
  unsigned trailing = 1;
  if (code >= 0x800) trailing = code >= 0x10000 ? 3 : 2;
  text += static_cast<char>(0xFF80U >> trailing | code >> 6 * trailing);
  while (trailing-- > 0) text += static_cast<char>(0x80U | (code >> 6 * trailing & 0x3FU));
}

/// `bytes` starts with a byte-order mark.
std::string utf16_to_utf8(std::string_view bytes) {
  const std::size_t high_byte = bytes[0] == '\xFE' ? 0 : 1;
  const auto unit = [&](std::size_t at) {
    return unsigned{static_cast<unsigned char>(bytes[at + high_byte])} << 8U |
           static_cast<unsigned char>(bytes[at + 1 - high_byte]);
  };
  std::string text;
  for (std::size_t at = 2; at + 1 < bytes.size(); at += 2) {
    unsigned code = unit(at);
    if (code >= 0xD800 && code < 0xDC00 && at + 3 < bytes.size()) {
      at += 2;
      code = 0x10000 + ((code & 0x3FFU) << 10U | (unit(at) & 0x3FFU));
    }
    append_utf8(text, code);
  }
  return text;
}

/// False, with errno set, unless every byte has reached the disk.
bool write_through(const Path& path, std::string_view bytes, bool follow_link) {
  const int file =
      ::open(path.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC | (follow_link ? 0 : O_NOFOLLOW), 0666);
  if (file < 0) return false;
  while (!bytes.empty()) {
    const ssize_t written = ::write(file, bytes.data(), bytes.size());
    if (written < 0 && errno != EINTR) break;
    bytes.remove_prefix(static_cast<std::size_t>(std::max<ssize_t>(written, 0)));
  }
  const bool whole = bytes.empty() && (::fsync(file) == 0 || errno == EINVAL);  // A pipe cannot be synced.
  return ::close(file) == 0 && whole;
}

/// Until its folder is synced, a power cut can undo a renaming.
bool rename_for_good(const Path& from, const Path& to) {
  if (::rename(from.c_str(), to.c_str()) != 0) return false;
  if (const int folder = ::open(to.has_parent_path() ? to.parent_path().c_str() : ".", O_RDONLY | O_CLOEXEC);
      folder >= 0) {
    ::fsync(folder);
    ::close(folder);
  }
  return true;
}

}  // namespace

Result<std::string> read_bytes(const Path& path, std::uintmax_t max_bytes) {
  const Location where{path.string()};
  std::error_code ignored;
  if (!fs::exists(path, ignored)) return fail(where, "there is no such file", fix_for_missing(path));
  if (!fs::is_regular_file(path, ignored))
    return fail(where, "this is not an ordinary file", "name a file, not a folder or device");
  const std::uintmax_t size = fs::file_size(path, ignored);
  if (size > max_bytes)
    return fail(where, fmt::format("the file is larger than {} MiB", max_bytes >> 20U), "split it or make it smaller");

  std::string bytes(size, '\0');
  std::ifstream stream{path, std::ios::binary};
  if (!stream.read(bytes.data(), static_cast<std::streamsize>(size))) {
    return fail(where, "cannot read the file: " + last_system_error(), "check its permissions");
  }
  return bytes;
}

Result<std::string> read_text(const Path& path, std::uintmax_t max_bytes) {
  auto text = read_bytes(path, max_bytes);
  if (!text) return text;
  if (text->starts_with("\xFF\xFE") || text->starts_with("\xFE\xFF")) return utf16_to_utf8(*text);
  if (text->starts_with("\xEF\xBB\xBF")) text->erase(0, 3);
  return text;
}

Result<> write_bytes(const Path& path, std::string_view bytes) {
  std::error_code ignored;
  if (path.has_parent_path()) fs::create_directories(path.parent_path(), ignored);
  // Renaming over a link, a pipe or a device would replace it, where the user means to write through it.
  const bool in_place = fs::exists(path, ignored) && !fs::is_regular_file(path, ignored);
  const Path target = !in_place && fs::is_symlink(path, ignored) ? fs::weakly_canonical(path, ignored) : path;
  const Path draft = in_place ? target : Path{fmt::format("{}.{}.part", target.string(), ::getpid())};
  if (write_through(draft, bytes, in_place) && (in_place || rename_for_good(draft, target))) return {};

  const std::string reason = last_system_error();
  if (!in_place) fs::remove(draft, ignored);
  return fail({path.string()}, "cannot write the file: " + reason,
              "check the folder, its permissions and the free space");
}

}  // namespace gambol
