#include "gambol/ui/canvas.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <utility>

#include "stencils.hpp"

namespace gambol::ui {
namespace {

constexpr Vec2 usual_points{800.0f, 720.0f};
constexpr float most_zoom = 1.5f;
constexpr float least_readable_scale = 0.75f;
constexpr int sheet_side = 1024;
constexpr int largest_packed = sheet_side / 3;
/// Each new size of window makes a new set of sprites. Past this, all are dropped, and those in use made again.
constexpr std::size_t most_sheet_bytes = std::size_t{96} << 20U;

std::array<Vec2, 4> corners_of(const Rect& rect) {
  return {rect.min, {rect.max.x, rect.min.y}, rect.max, {rect.min.x, rect.max.y}};
}

/// A square with a rim of `margin` pixels round one in the middle, which stretches to any size.
Stencil stretchable(int margin, float inset, float corner, const std::function<float(float)>& coverage) {
  const int side = 2 * margin + 1;
  const Rect shape = Rect{{}, Vec2{static_cast<float>(side)}}.grown(-inset);
  return {make_mask({side, side}, [&](const Vec2& point) { return coverage(distance_to_edge(point, shape, corner)); })};
}

Stencil filled(int corner_px) {
  return stretchable(corner_px, 0.0f, static_cast<float>(corner_px), [](float distance) { return 0.5f - distance; });
}

int half_of_shorter_side(const Rect& rect) { return static_cast<int>(std::min(rect.size().x, rect.size().y) / 2); }

}  // namespace

Paint to_paint(const Color& color) {
  const auto encode = [](float linear) {
    return linear <= 0.0031308f ? linear * 12.92f : std::min(1.055f * std::pow(linear, 1 / 2.4f) - 0.055f, 1.0f);
  };
  return {encode(color.linear.r), encode(color.linear.g), encode(color.linear.b), 1.0f};
}

Picture decode_picture(std::string_view bytes) {
  auto image = render::Image::decode(bytes);
  return image ? std::make_shared<const render::Image>(std::move(*image)) : nullptr;
}

Picture blurred(const render::Image& image) {
  return std::make_shared<const render::Image>(resized(fitted(image, {24, 14}, 0), {384, 216}));
}

void Canvas::begin(const glm::ivec2& size_px, float zoom) {
  size_px_ = glm::max(size_px, 1);
  const Vec2 fits = Vec2{size_px_} / usual_points;
  const float fit = std::min(fits.x, fits.y);
  scale_ = std::min(std::max(fit, least_readable_scale) * zoom, fit * most_zoom);
  zoom_ = scale_ / fit;
  clip_px_ = {{}, size_px_};
  vertices_.clear();
  batches_.clear();
  if (sheet_bytes_ <= most_sheet_bytes) return;
  sprites_.clear();
  open_sheet_.reset();
  sheet_bytes_ = 0;
}

void Canvas::fill(const Rect& rect, const Paint& paint, float corner) {
  const Rect pixels = to_pixels(rect);
  const int radius = corner_px(pixels, corner);
  add_stretched(pixels, sprite({FillKey, radius}, [&] { return filled(radius); }), paint, false);
}

void Canvas::outline(const Rect& rect, const Paint& paint, float corner, float width) {
  const Rect pixels = to_pixels(rect);
  const int radius = corner_px(pixels, corner);
  const float line = std::max(std::round(width * scale_), 1.0f);
  const int margin = std::max(radius, std::min(static_cast<int>(line), half_of_shorter_side(pixels)));
  const auto make = [&] {
    return stretchable(margin, 0.0f, static_cast<float>(radius),
                       [&](float distance) { return std::min(0.5f - distance, distance + line + 0.5f); });
  };
  add_stretched(pixels, sprite({OutlineKey, radius, margin, static_cast<int>(line)}, make), paint, true);
}

void Canvas::shadow(const Rect& rect, const Paint& paint, float corner, float blur) {
  const Rect inner = to_pixels(rect);
  const int radius = corner_px(inner, corner);
  const float reach = std::max(std::round(blur * scale_), 1.0f);
  const Rect pixels = inner.grown(reach);
  const int margin = std::clamp(half_of_shorter_side(pixels), 0, radius + 2 * static_cast<int>(reach));
  const auto make = [&] {
    return stretchable(margin, reach, static_cast<float>(radius),
                       [&](float distance) { return 1.0f - glm::smoothstep(-reach, reach, distance); });
  };
  add_stretched(pixels, sprite({ShadowKey, radius, margin, static_cast<int>(reach)}, make), paint, true);
}

void Canvas::gradient(const Rect& rect, const std::array<Paint, 4>& corners) {
  const Sprite& dot = sprite({FillKey, 0}, [] { return filled(0); });
  add_quad(corners_of(to_pixels(rect)), {dot.texels.center(), dot.texels.center()}, dot, corners);
}

void Canvas::picture(const Rect& rect, const Picture& source, const Paint& tint, float corner) {
  const Rect pixels = to_pixels(rect);
  if (!source || pixels.overlap(clip_px_).empty()) return;
  const Sprite& drawn = picture_sprite(pixels, source, corner);
  add_rect(pixels, drawn.texels, drawn, tint);
}

void Canvas::turned_picture(const Rect& rect, const Picture& source, const Paint& tint, float angle_rad) {
  const Rect pixels = to_pixels(rect);
  if (!source || pixels.empty()) return;
  const Sprite& drawn = picture_sprite(pixels, source, 0.0f);
  const Vec2 along{std::cos(angle_rad), std::sin(angle_rad)};
  std::array<Vec2, 4> corners = corners_of(Rect::around({}, pixels.size()));
  for (Vec2& corner : corners) corner = pixels.center() + along * corner.x + Vec2{-along.y, along.x} * corner.y;
  add_quad(corners, drawn.texels, drawn, {tint, tint, tint, tint});
}

void Canvas::stamp(const glm::ivec2& at_px, const Key& key, const std::function<Stencil()>& make, const Paint& tint) {
  const Sprite& drawn = sprite(key, make);
  add_rect(Rect::at(Vec2{at_px} + drawn.offset_px, drawn.texels.size()), drawn.texels, drawn, tint);
}

void Canvas::clipped(const Rect& rect, const std::function<void()>& draw) {
  const Rect before = std::exchange(clip_px_, clip_px_.overlap(to_pixels(rect)));
  draw();
  clip_px_ = before;
}

void Canvas::with_opacity(float opacity, const std::function<void()>& draw) {
  const float before = std::exchange(opacity_, opacity_ * std::clamp(opacity, 0.0f, 1.0f));
  draw();
  opacity_ = before;
}

Canvas::Sprite& Canvas::sprite(const Key& key, const std::function<Stencil()>& make) {
  const auto known = sprites_.find(key);
  return known != sprites_.end() ? known->second : sprites_.emplace(key, pack(make())).first->second;
}

Canvas::Sprite Canvas::pack(const Stencil& stencil) {
  const glm::ivec2 size{stencil.image.width, stencil.image.height};
  if (stencil.image.pixels.empty()) return {};
  if (std::max(size.x, size.y) > largest_packed) {
    sheet_bytes_ += stencil.image.pixels.size();
    return {std::make_shared<Sheet>(Sheet{stencil.image}), {{}, size}, stencil.offset_px};
  }
  if (cursor_.x + size.x >= sheet_side) cursor_ = {1, cursor_.y + std::exchange(row_height_, 0) + 1};
  if (!open_sheet_ || cursor_.y + size.y >= sheet_side) {
    open_sheet_ = std::make_shared<Sheet>(
        Sheet{{sheet_side, sheet_side, std::vector<std::uint8_t>(std::size_t{4} * sheet_side * sheet_side)}});
    sheet_bytes_ += open_sheet_->image.pixels.size();
    cursor_ = {1, 1};
    row_height_ = 0;
  }
  const glm::ivec2 corner = cursor_;
  open_sheet_->image.paste(stencil.image, corner.x, corner.y);
  open_sheet_->changes.emplace_back(corner.y, corner.y + size.y);
  cursor_.x += size.x + 1;  // The clear pixel between keeps a turned sprite from showing its neighbour.
  row_height_ = std::max(row_height_, size.y);
  return {open_sheet_, Rect::at(corner, size), stencil.offset_px};
}

const Canvas::Sprite& Canvas::picture_sprite(const Rect& rect_px, const Picture& source, float corner) {
  // A backdrop that is larger than its picture is left for the device to stretch, which it does far faster.
  const Vec2 growth = rect_px.size() / Vec2{source->width, source->height};
  const bool backdrop = corner == 0.0f && rect_px.size().x > largest_packed;
  const glm::ivec2 size{glm::max(rect_px.size() / (backdrop ? std::max({growth.x, growth.y, 1.0f}) : 1.0f), 1.0f)};
  const int radius = corner_px(rect_px, corner);
  Sprite& made = sprite({PictureKey, std::bit_cast<std::intptr_t>(source.get()), size.x, size.y, radius},
                        [&] { return Stencil{fitted(*source, size, radius)}; });
  made.source = source;
  if (backdrop && made.texels.size() == Vec2{size}) made.texels = made.texels.grown(-0.5f);  // Clear of its neighbours.
  return made;
}

Rect Canvas::to_pixels(const Rect& rect) const {
  return {glm::round(rect.min * scale_), glm::round(rect.max * scale_)};
}

int Canvas::corner_px(const Rect& rect_px, float corner) const {
  return std::max(std::min(static_cast<int>(std::lround(corner * scale_)), half_of_shorter_side(rect_px)), 0);
}

void Canvas::add_stretched(const Rect& rect_px, const Sprite& stretched, const Paint& paint, bool hollow) {
  if (rect_px.empty()) return;
  const Rect& texels = stretched.texels;
  const float margin = (texels.size().x - 1.0f) / 2;
  const std::array<Vec2, 4> cuts{rect_px.min, rect_px.min + margin, rect_px.max - margin, rect_px.max};
  const std::array<Rect, 3> spans{Rect{texels.min, texels.min + margin}, Rect{texels.center(), texels.center()},
                                  Rect{texels.max - margin, texels.max}};
  for (std::size_t y = 0; y < 3; ++y) {
    for (std::size_t x = 0; x < 3; ++x) {
      if (hollow && x == 1 && y == 1) continue;
      add_rect({{cuts[x].x, cuts[y].y}, {cuts[x + 1].x, cuts[y + 1].y}},
               {{spans[x].min.x, spans[y].min.y}, {spans[x].max.x, spans[y].max.y}}, stretched, paint);
    }
  }
}

void Canvas::add_rect(const Rect& rect_px, const Rect& texels, const Sprite& drawn, const Paint& paint) {
  const Rect seen = rect_px.overlap(clip_px_);
  if (seen.empty()) return;
  const auto texel_at = [&](const Vec2& point) {
    return texels.min + texels.size() * (point - rect_px.min) / rect_px.size();
  };
  add_quad(corners_of(seen), {texel_at(seen.min), texel_at(seen.max)}, drawn, {paint, paint, paint, paint});
}

void Canvas::add_quad(const std::array<Vec2, 4>& corners_px, const Rect& texels, const Sprite& drawn,
                      const std::array<Paint, 4>& paints) {
  if (batches_.empty() || batches_.back().sheet != drawn.sheet) batches_.push_back({drawn.sheet});
  for (const std::size_t corner : {0, 1, 2, 0, 2, 3}) {
    const Paint paint = glm::clamp(paints[corner], 0.0f, 1.0f);
    const glm::u8vec4 bytes{Vec4{Vec3{paint}, 1.0f} * (paint.a * opacity_ * 255.0f) + 0.5f};
    vertices_.push_back({corners_px[corner], corners_of(texels)[corner], {bytes.r, bytes.g, bytes.b, bytes.a}});
    ++batches_.back().vertex_count;
  }
}

}  // namespace gambol::ui
