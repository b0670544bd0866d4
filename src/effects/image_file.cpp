#include <algorithm>

#include <fmt/format.h>

#include "gambol/core/confinement.hpp"
#include "gambol/core/files.hpp"
#include "gambol/core/text.hpp"
#include "gambol/world/image_size.hpp"
#include "parts.hpp"

namespace gambol::effects {
namespace {

/// The linker would report a missing file at the component's table, and a sheet is named in a file of its own.
Result<> find_image(const world::Linker& linker, const std::string& written) {
  const Result<Path> path = path_in_game(written);
  if (!path) return fail(path.error());
  const std::string extension = lower_case(path->extension().string());
  if (std::ranges::count(linker.list(path->parent_path().string(), extension), path->string()) > 0) return {};
  return fail({}, fmt::format("there is no file '{}'", path->string()),
              suggest_name(path->string(), linker.list("", ".png"), "paths start from the folder of game.toml"));
}

Result<> check_header(std::string_view bytes, const std::string& path) {
  const auto size = world::image_size(bytes);
  if (size) return {};
  return fail({}, fmt::format("'{}' is {}", path, size.error().cause), size.error().fix);
}

}  // namespace

ImageFile load_image(world::Linker& linker, const std::string& path, const Location& where) {
  Result<> checked = find_image(linker, path);
  ImageFile image = checked ? linker.bytes("", path) : nullptr;
  if (image) checked = check_header(image->bytes, path);
  if (checked) return image;
  linker.diagnostics().error({where, checked.error().cause, checked.error().fix});
  return nullptr;
}

}  // namespace gambol::effects
