#include "gambol/world/image_size.hpp"

#include <fmt/format.h>
#include <stb_image.h>

namespace gambol::world {

bool is_png_or_jpeg(std::string_view bytes) { return bytes.starts_with("\x89PNG") || bytes.starts_with("\xFF\xD8"); }

Result<glm::ivec2> image_size(std::string_view bytes, int max_side) {
  if (!is_png_or_jpeg(bytes)) return fail({}, "not a PNG or JPEG image", "export it again as a PNG");
  glm::ivec2 size{0};
  const auto* data = static_cast<const stbi_uc*>(static_cast<const void*>(bytes.data()));
  if (stbi_info_from_memory(data, static_cast<int>(bytes.size()), &size.x, &size.y, nullptr) == 0)
    return fail({}, "damaged, or far too large", "export it again as a PNG");
  if (glm::max(size.x, size.y) <= max_side) return size;
  return fail({}, fmt::format("{} by {} pixels", size.x, size.y),
              fmt::format("make it no more than {} a side", max_side));
}

}  // namespace gambol::world
