#include <algorithm>

#include <fmt/format.h>
#include <stb_image.h>

#include "gambol/core/files.hpp"
#include "gambol/core/text.hpp"
#include "parts.hpp"

namespace gambol::effects {
namespace {

constexpr int longest_side = 8192;

/// The linker would report a missing file at the component's table, and a sheet is named in a file of its own.
Result<> find_image(const world::Linker& linker, std::string written) {
  std::ranges::replace(written, '\\', '/');
  const Path path = Path{written}.lexically_normal();
  if (path.empty() || path.is_absolute() || *path.begin() == "..") {
    return fail({}, fmt::format("'{}' is not inside the game's folder", written),
                "copy the file into the game, and give its path from the folder of game.toml");
  }
  const std::string extension = lower_case(path.extension().string());
  if (std::ranges::count(linker.list(path.parent_path().string(), extension), path.string()) > 0) return {};
  return fail({}, fmt::format("there is no file '{}'", written),
              suggest_name(written, linker.list("", ".png"), "paths start from the folder of game.toml"));
}

Result<> check_header(std::string_view bytes, const std::string& path) {
  int width = 0;
  int height = 0;
  const auto* data = static_cast<const stbi_uc*>(static_cast<const void*>(bytes.data()));
  if ((!bytes.starts_with("\x89PNG") && !bytes.starts_with("\xFF\xD8")) ||
      stbi_info_from_memory(data, static_cast<int>(bytes.size()), &width, &height, nullptr) == 0)
    return fail({}, fmt::format("'{}' is not a PNG or JPEG image", path), "export it again as a PNG");
  if (std::max(width, height) > longest_side) {
    return fail({}, fmt::format("'{}' is {} by {} pixels", path, width, height),
                fmt::format("make it no more than {} a side", longest_side));
  }
  return {};
}

}  // namespace

ImageFile load_image(world::Linker& linker, const std::string& path, const Location& where) {
  Result<> checked = find_image(linker, path);
  ImageFile image = checked ? linker.bytes("", path) : nullptr;
  if (image) checked = check_header(image->text, path);
  if (checked) return image;
  linker.diagnostics().error({where, checked.error().cause, checked.error().fix});
  return nullptr;
}

}  // namespace gambol::effects
