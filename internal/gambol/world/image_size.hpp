#pragma once

#include <string_view>

#include "gambol/core/error.hpp"
#include "gambol/core/math.hpp"

namespace gambol::world {

inline constexpr int max_image_side = 16384;

/// Whether it starts as a PNG or a JPEG does. Nothing else is ever given to the decoder.
bool is_png_or_jpeg(std::string_view bytes);

/// In pixels, from the header alone, so that a small file cannot ask for gigabytes.
/// The error has no location, and its cause reads on from "the image is".
Result<glm::ivec2> image_size(std::string_view bytes, int max_side = max_image_side);

}  // namespace gambol::world
