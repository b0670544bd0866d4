#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace gambol::render {

/// Red, green, blue and alpha bytes in sRGB, from the top row down.
struct Image {
  int width = 0;
  int height = 0;
  std::vector<std::uint8_t> pixels;

  /// Nothing unless the bytes are a PNG or JPEG of a sane size.
  static std::optional<Image> decode(std::string_view bytes);
  std::string to_png() const;

  /// Copies in another image, which must fit, with its top left corner at (x, y).
  void paste(const Image& other, int x, int y);
};

}  // namespace gambol::render
