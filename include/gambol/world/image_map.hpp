#pragma once

#include <array>
#include <memory>
#include <vector>

#include "gambol/world/linker.hpp"

namespace gambol::world {

/// A picture that is read as numbers over a piece of ground. Seen from above, its rows run along +X, from -Z to +Z.
struct ImageMap {
  static constexpr int longest_side = 1025;

  glm::ivec2 size{0};
  std::vector<std::array<std::uint16_t, 3>> pixels;

  /// Red, green and blue as the file has them, from 0 to 1, blended between pixels. `place` is (0, 0) at the first
  /// pixel and (1, 1) at the last.
  Vec3 at(const Vec2& place) const;
  float gray_at(const Vec2& place) const;
};

/// Reads a PNG of 8 or 16 bits, or a JPEG. Null if `path` is empty, or after reporting why not.
std::shared_ptr<const ImageMap> load_image_map(Linker& linker, std::string_view key, const std::string& path);

}  // namespace gambol::world
