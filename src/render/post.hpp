#pragma once

#include <array>

#include "gambol/effects/screen.hpp"
#include "shaders.hpp"

namespace gambol::render {

/// The passes that work on a whole picture. Each turns depth testing and culling off.
class Post {
 public:
  explicit Post(Shaders& shaders) : shaders_(shaders) {}

  /// Darkens creases and corners. Needs the picture's depth in unit::Depth, and leaves the picture bound.
  void shade_corners(gl::Target& picture);
  /// Adds bloom to a picture of linear light, and maps its tones. Leaves the result bound.
  void finish(const gl::Target& light, Features features);
  /// Over what is bound.
  void tint(const effects::Tint& tint);

 private:
  void blur_step(const gl::Target& from, float threshold, float gain);

  Shaders& shaders_;
  gl::Target occlusion_, finished_;
  std::array<gl::Target, 6> bloom_;  // Each is half the size of the last.
};

}  // namespace gambol::render
