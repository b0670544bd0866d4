#pragma once

#include "gambol/ui/canvas.hpp"

/// Makes the small images that a canvas draws with. All have premultiplied alpha.
namespace gambol::ui {

/// White, as solid as `coverage` says for the centre of each pixel.
render::Image make_mask(const glm::ivec2& size, const std::function<float(const Vec2&)>& coverage);

/// From a point to the edge of a rounded rectangle. Negative inside.
float distance_to_edge(const Vec2& point, const Rect& rect, float corner);

/// `image` must be premultiplied.
render::Image resized(const render::Image& image, const glm::ivec2& size);

/// The middle of a picture, with the shape of `size` and rounded corners.
render::Image fitted(const render::Image& picture, const glm::ivec2& size, int corner);

/// A soft, white blot that reaches beyond the stencil's shape by twice `radius`.
Stencil halo_of(const Stencil& stencil, int radius);

}  // namespace gambol::ui
