#include "stencils.hpp"

#include <algorithm>

#include <stb_image_resize.h>

namespace gambol::ui {
namespace {

constexpr int rgba = 4;

render::Image blank_image(const glm::ivec2& size) {
  return {size.x, size.y, std::vector<std::uint8_t>(static_cast<std::size_t>(size.x) * size.y * rgba)};
}

std::ptrdiff_t place_of(const render::Image& image, int x, int y) {
  return (std::ptrdiff_t{y} * image.width + x) * rgba;
}

float alpha_at(const render::Image& image, const glm::ivec2& at) {
  const bool inside = at.x >= 0 && at.y >= 0 && at.x < image.width && at.y < image.height;
  return inside ? static_cast<float>(image.pixels[place_of(image, at.x, at.y) + 3]) / 255.0f : 0.0f;
}

/// Spreads it along one axis, by weights that fall to nothing just past `reach`, and makes room for that.
render::Image smeared(const render::Image& image, const glm::ivec2& axis, int reach, float gain) {
  return make_mask(glm::ivec2{image.width, image.height} + axis * (2 * reach), [&](const Vec2& point) {
    float sum = 0.0f;
    for (int step = -reach; step <= reach; ++step)
      sum +=
          alpha_at(image, glm::ivec2{point} + axis * (step - reach)) * static_cast<float>(reach + 1 - std::abs(step));
    return sum * gain / static_cast<float>((reach + 1) * (reach + 1));
  });
}

}  // namespace

render::Image make_mask(const glm::ivec2& size, const std::function<float(const Vec2&)>& coverage) {
  render::Image mask = blank_image(size);
  for (int y = 0; y < size.y; ++y) {
    for (int x = 0; x < size.x; ++x) {
      const float share = std::clamp(coverage(Vec2{x, y} + 0.5f), 0.0f, 1.0f);
      std::fill_n(mask.pixels.begin() + place_of(mask, x, y), rgba,
                  static_cast<std::uint8_t>(std::lround(share * 255)));
    }
  }
  return mask;
}

float distance_to_edge(const Vec2& point, const Rect& rect, float corner) {
  const Vec2 beyond = glm::abs(point - rect.center()) - rect.size() / 2.0f + corner;
  return glm::length(glm::max(beyond, 0.0f)) + std::min(std::max(beyond.x, beyond.y), 0.0f) - corner;
}

render::Image resized(const render::Image& image, const glm::ivec2& size) {
  render::Image result = blank_image(size);
  stbir_resize_uint8(image.pixels.data(), image.width, image.height, 0, result.pixels.data(), size.x, size.y, 0, rgba);
  return result;
}

render::Image fitted(const render::Image& picture, const glm::ivec2& size, int corner) {
  const Vec2 whole{picture.width, picture.height};
  const Vec2 shares = whole / Vec2{size};
  const glm::ivec2 kept{glm::clamp(glm::round(Vec2{size} * std::min(shares.x, shares.y)), Vec2{1.0f}, whole)};
  const glm::ivec2 first = (glm::ivec2{whole} - kept) / 2;

  render::Image middle = blank_image(kept);
  for (int y = 0; y < kept.y; ++y) {
    const auto* from = &picture.pixels[place_of(picture, first.x, first.y + y)];
    auto* to = &middle.pixels[place_of(middle, 0, y)];
    for (int i = 0; i < kept.x * rgba; ++i) to[i] = i % rgba == 3 ? from[i] : from[i] * from[i | 3] / 255;
  }

  render::Image result = kept == size ? std::move(middle) : resized(middle, size);
  for (int y = 0; y < size.y; ++y) {
    for (int x = 0; x < size.x && std::min(y, size.y - 1 - y) < corner; ++x) {
      const float inside = 0.5f - distance_to_edge(Vec2{x, y} + 0.5f, {{}, size}, static_cast<float>(corner));
      for (std::uint8_t& byte : std::span{&result.pixels[place_of(result, x, y)], rgba})
        byte = static_cast<std::uint8_t>(static_cast<float>(byte) * std::clamp(inside, 0.0f, 1.0f));
    }
  }
  return result;
}

Stencil halo_of(const Stencil& stencil, int radius) {
  if (stencil.image.pixels.empty()) return {};
  const int reach = 2 * radius;
  return {smeared(smeared(stencil.image, {1, 0}, reach, 1.0f), {0, 1}, reach, 3.0f), stencil.offset_px - reach};
}

}  // namespace gambol::ui
