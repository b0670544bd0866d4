#include "gambol/world/image_map.hpp"

#include <cstring>

#include <fmt/format.h>
#include <stb_image.h>

#include "gambol/world/image_size.hpp"

namespace gambol::world {

Vec3 ImageMap::at(const Vec2& place) const {
  const Vec2 spot = glm::clamp(place, 0.0f, 1.0f) * Vec2{size - 1};
  const glm::ivec2 cell = glm::min(glm::ivec2{spot}, size - 2);
  const Vec2 share = spot - Vec2{cell};
  const auto pixel = [&](int right, int down) {
    const auto [red, green, blue] = pixels[(cell.y + down) * size.x + cell.x + right];
    return Vec3{red, green, blue} / 65535.0f;
  };
  return glm::mix(glm::mix(pixel(0, 0), pixel(1, 0), share.x), glm::mix(pixel(0, 1), pixel(1, 1), share.x), share.y);
}

float ImageMap::gray_at(const Vec2& place) const {
  const Vec3 color = at(place);
  return (color.r + color.g + color.b) / 3.0f;
}

std::shared_ptr<const ImageMap> load_image_map(Linker& linker, std::string_view key, const std::string& path) {
  const auto file = path.empty() ? nullptr : linker.bytes(key, path);
  if (!file) return nullptr;
  const std::string& bytes = file->bytes;
  const auto* data = static_cast<const stbi_uc*>(static_cast<const void*>(bytes.data()));
  const int length = static_cast<int>(bytes.size());
  const auto refuse = [&](const std::string& fault, std::string fix) {
    linker.error(key, fmt::format("'{}' is {}", path, fault), std::move(fix));
    return nullptr;
  };

  const Result<glm::ivec2> claimed = image_size(bytes, ImageMap::longest_side);
  if (!claimed) return refuse(claimed.error().cause, claimed.error().fix);
  if (glm::min(claimed->x, claimed->y) < 2)
    return refuse(fmt::format("{} by {} pixels", claimed->x, claimed->y), "make it at least 2 a side");
  auto map = std::make_shared<ImageMap>();
  glm::ivec2& size = map->size;
  const std::unique_ptr<stbi_us, void (*)(void*)> decoded{
      stbi_load_16_from_memory(data, length, &size.x, &size.y, nullptr, 3), stbi_image_free};
  if (!decoded) return refuse("damaged", "export it again");
  map->pixels.resize(size.x * size.y);
  std::memcpy(map->pixels.data(), decoded.get(), map->pixels.size() * sizeof(map->pixels[0]));
  return map;
}

}  // namespace gambol::world
