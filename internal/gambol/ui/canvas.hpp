#pragma once

#include <array>
#include <functional>
#include <map>
#include <memory>
#include <vector>

#include "gambol/core/fields.hpp"
#include "gambol/render/image.hpp"

namespace gambol::ui {

/// From the top left, with y down.
struct Rect {
  Vec2 min{0.0f};
  Vec2 max{0.0f};

  static Rect at(const Vec2& corner, const Vec2& size) { return {corner, corner + size}; }
  static Rect around(const Vec2& center, const Vec2& size) { return at(center - size / 2.0f, size); }

  Vec2 size() const { return max - min; }
  Vec2 center() const { return (min + max) / 2.0f; }
  bool empty() const { return max.x <= min.x || max.y <= min.y; }
  bool contains(const Vec2& point) const {
    return point.x >= min.x && point.y >= min.y && point.x < max.x && point.y < max.y;
  }
  Rect grown(float margin) const { return {min - margin, max + margin}; }
  Rect overlap(const Rect& other) const { return {glm::max(min, other.min), glm::min(max, other.max)}; }
};

/// Red, green and blue in sRGB, and alpha.
using Paint = Vec4;
inline constexpr Paint white{1.0f};
inline constexpr Paint black{0.0f, 0.0f, 0.0f, 1.0f};

Paint to_paint(const Color& color);
inline Paint faded(const Paint& paint, float opacity) { return {Vec3{paint}, paint.a * opacity}; }

using Picture = std::shared_ptr<const render::Image>;

/// Null unless the bytes are a PNG or JPEG.
Picture decode_picture(std::string_view bytes);
/// Only its broad colours, for a backdrop.
Picture blurred(const render::Image& image);

/// A texture that sprites are packed into. Its alpha is premultiplied.
struct Sheet {
  render::Image image;
  /// The rows that each new sprite has changed, as first and past the last, so that a painter sends only those.
  std::vector<glm::ivec2> changes;
};

/// A small image, and where its top left corner lies from the point that it is drawn at.
struct Stencil {
  render::Image image;
  glm::ivec2 offset_px{0};
};

/// Turns shapes, glyphs and pictures into a list of textured quads, and needs no device.
///
/// Each is made once, at the very size in pixels that it is shown at. So edges are crisp, nearly all quads share one
/// texture, and the shader is a single look-up, which is what keeps a software renderer fast.
class Canvas {
 public:
  struct Vertex {
    Vec2 position_px;
    Vec2 texel;
    std::array<std::uint8_t, 4> color;  ///< Premultiplied.
  };
  /// Triangles in a row that use one sheet.
  struct Batch {
    std::shared_ptr<const Sheet> sheet;
    int vertex_count = 0;
  };
  /// Tells one stencil from another. The first number is a Kind.
  using Key = std::array<std::int64_t, 5>;
  enum Kind : std::uint8_t { FillKey, OutlineKey, ShadowKey, PictureKey, GlyphKey, HaloKey };

  /// Clears it. Everything is then given in points. A window is 720 of them high, or 800 wide if it is narrow.
  /// `zoom` makes them larger, and so does a small window, but there are never fewer than 533 by 480.
  void begin(const glm::ivec2& size_px, float zoom = 1.0f);

  const glm::ivec2& size_px() const { return size_px_; }
  Vec2 size() const { return Vec2{size_px_} / scale_; }
  /// Pixels to a point.
  float scale() const { return scale_; }
  /// How much larger points are than the window alone would make them.
  float zoom() const { return zoom_; }

  void fill(const Rect& rect, const Paint& paint, float corner = 0.0f);
  /// Inside the rectangle.
  void outline(const Rect& rect, const Paint& paint, float corner, float width);
  /// Its middle is left out, since what casts it goes there.
  void shadow(const Rect& rect, const Paint& paint, float corner, float blur);
  /// Clockwise from the top left. It is not clipped.
  void gradient(const Rect& rect, const std::array<Paint, 4>& corners);
  /// Cut to the rectangle's shape, never stretched.
  void picture(const Rect& rect, const Picture& source, const Paint& tint = white, float corner = 0.0f);
  /// Clockwise, about its centre. It is not clipped.
  void turned_picture(const Rect& rect, const Picture& source, const Paint& tint, float angle_rad);
  /// `make` is called only for a key that is new.
  void stamp(const glm::ivec2& at_px, const Key& key, const std::function<Stencil()>& make, const Paint& tint);

  // Each applies to all that `draw` draws.
  void clipped(const Rect& rect, const std::function<void()>& draw);
  void with_opacity(float opacity, const std::function<void()>& draw);
  Rect clip() const { return {clip_px_.min / scale_, clip_px_.max / scale_}; }

  const std::vector<Vertex>& vertices() const { return vertices_; }
  const std::vector<Batch>& batches() const { return batches_; }

 private:
  struct Sprite {
    std::shared_ptr<Sheet> sheet;  ///< Null if it has no pixels.
    Rect texels;
    Vec2 offset_px;
    Picture source;  ///< Kept so that its address, which is in the key, is not used again.
  };

  Sprite& sprite(const Key& key, const std::function<Stencil()>& make);
  Sprite pack(const Stencil& stencil);
  const Sprite& picture_sprite(const Rect& rect_px, const Picture& source, float corner);
  Rect to_pixels(const Rect& rect) const;
  int corner_px(const Rect& rect_px, float corner) const;
  void add_stretched(const Rect& rect_px, const Sprite& stretched, const Paint& paint, bool hollow);
  void add_rect(const Rect& rect_px, const Rect& texels, const Sprite& drawn, const Paint& paint);
  void add_quad(const std::array<Vec2, 4>& corners_px, const Rect& texels, const Sprite& drawn,
                const std::array<Paint, 4>& paints);

  glm::ivec2 size_px_{1};
  float scale_ = 1.0f;
  float zoom_ = 1.0f;
  Rect clip_px_;
  float opacity_ = 1.0f;
  std::vector<Vertex> vertices_;
  std::vector<Batch> batches_;

  std::map<Key, Sprite> sprites_;
  std::size_t sheet_bytes_ = 0;
  std::shared_ptr<Sheet> open_sheet_;  // It fills row by row.
  glm::ivec2 cursor_{0};
  int row_height_ = 0;
};

}  // namespace gambol::ui
