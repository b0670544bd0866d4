#include "gambol/core/confinement.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace gambol {

bool is_inside(const Path& path, const Path& folder) {
  std::error_code ignored;
  const auto resolved = [&](const Path& any) {
    return std::filesystem::weakly_canonical(std::filesystem::absolute(any, ignored), ignored);
  };
  const Path relative = resolved(path).lexically_relative(resolved(folder));
  return !relative.empty() && *relative.begin() != "..";
}

Result<> require_inside(const Path& path, const Path& folder) {
  if (is_inside(path, folder)) return {};
  return fail({path.string()}, "this is a link to a file outside the game's folder", "copy the file in instead");
}

Result<Path> path_in_game(std::string written) {
  // TOML and Lua read the \t of "models\tree.glb" as a tab. The system would end a path at a null.
  if (std::ranges::any_of(written, [](char letter) { return static_cast<unsigned char>(letter) < ' '; }))
    return fail({}, fmt::format("the path '{}' has a control character in it", written), "write it with / and not \\");
  std::ranges::replace(written, '\\', '/');
  Path path = Path{written}.lexically_normal();
  const bool has_drive = written.find(":/") == 1;
  if (!path.empty() && !path.is_absolute() && !has_drive && *path.begin() != "..") return path;
  return fail({}, fmt::format("'{}' is not inside the game's folder", written),
              "copy the file into the game, and give its path from the folder of game.toml");
}

}  // namespace gambol
