#include "gambol/render/image.hpp"

#include <algorithm>
#include <cassert>

#include <stb_image.h>
#include <stb_image_write.h>

#include "gambol/world/image_size.hpp"

namespace gambol::render {
namespace {

constexpr int channels = 4;

}  // namespace

std::optional<Image> Image::decode(std::string_view bytes) {
  if (!world::image_size(bytes)) return std::nullopt;
  const auto* data = static_cast<const stbi_uc*>(static_cast<const void*>(bytes.data()));
  const int size = static_cast<int>(bytes.size());
  Image image;
  stbi_uc* pixels = stbi_load_from_memory(data, size, &image.width, &image.height, nullptr, channels);
  if (pixels == nullptr) return std::nullopt;
  image.pixels.assign(pixels, pixels + std::ptrdiff_t{image.width} * image.height * channels);
  stbi_image_free(pixels);
  return image;
}

std::string Image::to_png() const {
  std::string png;
  const auto append = [](void* out, void* data, int size) {
    static_cast<std::string*>(out)->append(static_cast<const char*>(data), size);
  };
  stbi_write_png_to_func(append, &png, width, height, channels, pixels.data(), width * channels);
  return png;
}

void Image::paste(const Image& other, int x, int y) {
  assert(x >= 0 && y >= 0 && x + other.width <= width && y + other.height <= height);
  for (std::ptrdiff_t row = 0; row < other.height; ++row) {
    std::copy_n(other.pixels.begin() + row * other.width * channels, other.width * channels,
                pixels.begin() + ((y + row) * width + x) * channels);
  }
}

}  // namespace gambol::render
