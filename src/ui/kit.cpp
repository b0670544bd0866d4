#include "gambol/ui/kit.hpp"

#include <algorithm>
#include <cmath>

#include "gambol/hud/words.hpp"

namespace gambol::ui {
namespace {

constexpr std::string_view stand_in = "\ufffc";  // Unicode's character for an object within text.
constexpr std::string_view no_break_space = "\u00a0";
constexpr float least_text_size = 8.0f;
/// More than a screen can hold. It spares each frame the work of laying out a script's runaway string.
constexpr std::size_t most_text_bytes = 6000;

Palette palette_of(const hud::ThemeDef& theme) {
  Palette palette{to_paint(theme.accent_color), to_paint(theme.panel_color), to_paint(theme.text_color)};
  const bool accent_is_light = glm::dot(theme.accent_color.linear, Vec3{0.2126f, 0.7152f, 0.0722f}) > 0.2f;
  palette.on_accent = accent_is_light ? Paint{0.07f, 0.07f, 0.1f, 1.0f} : white;
  palette.muted = glm::mix(palette.panel, palette.text, 0.68f);
  return palette;
}

std::size_t end_of_words(const std::string& text, const Lettering& lettering) {
  if (!lettering.words && !lettering.share) return std::string::npos;
  const std::vector<std::size_t> ends = hud::word_ends(text);
  // Rounded up, so that the first word shows at once, but not by the error of a float.
  const auto words =
      lettering.share ? std::lround(std::ceil(*lettering.share * ends.size() - 1e-3f)) : *lettering.words;
  if (words >= std::ssize(ends)) return std::string::npos;
  return words > 0 ? ends[words - 1] : 0;
}

}  // namespace

Kit::Kit(const world::GameDef& game, const std::string& language, const input::Mapper& mapper)
    : theme_(hud::def_of<hud::Theme>(game)),
      tables_(hud::def_of<hud::Text>(game)),
      mapper_(mapper),
      language_(language.empty() ? tables_.default_language : language),
      palette_(palette_of(theme_)),
      typesetter_(theme_, language_) {}

Box Kit::text(const hud::Phrase& phrase, const Lettering& lettering) {
  const hud::Translation translation = tables_.translate(phrase, language_);
  for (Lettering tried = lettering;; tried.size *= 0.9f) {
    Box box = set_at_size(translation, tried);
    if (box.size.y <= lettering.height || tried.size <= least_text_size) return box;
  }
}

Box Kit::set_at_size(const hud::Translation& translation, const Lettering& lettering) {
  const float scale = canvas_.scale();
  TextRequest request{.size = static_cast<int>(std::lround(lettering.size * scale)),
                      .weight = lettering.weight,
                      .width = std::floor(std::min(lettering.width, 1e6f) * scale),
                      .centered = lettering.centered};
  std::vector<Box> caps;
  for (const hud::Piece& piece : translation) {
    if (request.text.size() >= most_text_bytes) break;
    if (piece.kind == hud::Piece::Kind::Control) {
      caps.push_back(padded(control(piece.text, lettering.size), {lettering.size * 0.1f, 0.0f}));
      request.gaps.push_back({request.text.size(), caps.back().size.x * scale});
      request.text += stand_in;
    } else {
      // A cap keeps to the word after it, which is likely to say what it does.
      const bool after_cap = !caps.empty() && request.text.ends_with(stand_in) && piece.text.starts_with(' ');
      const std::size_t room = most_text_bytes - request.text.size();
      request.text.append(after_cap ? no_break_space : "").append(piece.text, after_cap ? 1 : 0, room);
    }
  }

  const auto layout = typesetter_.lay_out(request);
  const std::size_t end = end_of_words(request.text, lettering);
  caps.resize(std::ranges::count_if(request.gaps, [&](const TextRequest::Gap& gap) { return gap.offset < end; }));
  const Paint paint = lettering.paint.value_or(palette_.text);
  return {layout->size / scale, [=, this, halo = lettering.halo, lettering_size = lettering.size,
                                 caps = std::move(caps)](const Vec2& corner) {
            if (halo)
              layout->draw(canvas_, (corner + Vec2{0.0f, lettering_size / 40}) * scale, faded(black, 0.7f * paint.a),
                           true, end);
            layout->draw(canvas_, corner * scale, paint, false, end);
            for (std::size_t i = 0; i < caps.size(); ++i)
              caps[i].draw(corner + layout->gaps[i] / scale - Vec2{0.0f, caps[i].size.y / 2});
          }};
}

const Picture& Kit::icon_picture(std::string_view name) {
  static const Picture none;
  const auto file = theme_.icons.find(name);
  if (file == theme_.icons.end()) return none;
  const auto [entry, is_new] = icons_.try_emplace(file->first);
  if (is_new) entry->second = decode_picture(file->second->bytes);
  return entry->second;
}

Box Kit::icon(std::string_view name, float size, const Paint& paint) {
  if (name.empty()) return {};
  // A whole number of pixels, so that it is the same sprite wherever it lies.
  const Vec2 square{std::round(size * canvas_.scale()) / canvas_.scale()};
  return shape(
      square, [this, paint, picture = icon_picture(name)](const Rect& rect) { canvas_.picture(rect, picture, paint); });
}

Box Kit::bar(const Vec2& size, float share, const Paint& paint) {
  return shape(size, [=, this](const Rect& rect) {
    const float round = std::min(corner(), size.y / 2);
    canvas_.fill(rect, faded(black, 0.55f), round);
    canvas_.fill(rect, faded(paint, 0.16f), round);
    Rect full = rect;
    full.max.x = glm::mix(rect.min.x, rect.max.x, std::clamp(share, 0.0f, 1.0f));
    canvas_.clipped(full, [&] {
      canvas_.fill(rect, paint, round);
      canvas_.clipped({rect.min, {rect.max.x, rect.center().y}},
                      [&] { canvas_.fill(rect, faded(white, 0.16f), round); });
    });
  });
}

void Kit::draw_panel(const Rect& rect, float opacity) {
  canvas_.fill(rect, faded(palette_.panel, opacity), corner());
  canvas_.outline(rect, faded(palette_.text, 0.13f), corner(), 1.0f);
}

Box Kit::panel(Box content, const Vec2& padding, float opacity) {
  return backed(padded(std::move(content), padding), [=, this](const Rect& rect) { draw_panel(rect, opacity); });
}

Box Kit::with_opacity(Box box, float opacity) {
  return {box.size, [this, opacity, draw = std::move(box.draw)](const Vec2& corner) {
            canvas_.with_opacity(opacity, [&] { draw(corner); });
          }};
}

}  // namespace gambol::ui
