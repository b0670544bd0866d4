#include "gambol/ui/typesetter.hpp"

#include <algorithm>
#include <cmath>

#include "gambol/core/text.hpp"
#include "gambol/hud/words.hpp"
#include "shaping.hpp"
#include "stencils.hpp"

namespace gambol::ui {
namespace {

constexpr std::size_t most_layouts = 1000;

// In font sizes. They do not come from the font, so a line keeps its height when a character falls back on another.
constexpr float capital_height = 0.72f;
constexpr float line_height = 1.36f;
constexpr float heading_line_height = 1.2f;
constexpr float line_height_with_gaps = 1.66f;

struct Line {
  std::vector<Cluster> clusters;
  float width = 0.0f;
  bool right_to_left = false;
};

/// How many of the clusters go on the next line. Spaces at its end may hang over.
std::size_t count_fitting(std::span<const Cluster> clusters, std::span<const std::size_t> starts, float limit) {
  std::size_t last_break = 0;
  float width = 0.0f;
  for (std::size_t i = 0; i < clusters.size(); ++i) {
    if (std::ranges::binary_search(starts, clusters[i].offset)) last_break = i;
    width += clusters[i].advance;
    if (width > limit && i > 0 && !clusters[i].is_space) return last_break > 0 ? last_break : i;
  }
  return clusters.size();
}

/// The narrowest limit that needs no more lines and breaks no more words, so that centred lines come out even.
float balanced_width(std::span<const Cluster> clusters, std::span<const std::size_t> starts, float limit) {
  const auto cost_at = [&](float width) {
    int cost = 0;
    for (auto rest = clusters; !rest.empty();) {
      rest = rest.subspan(count_fitting(rest, starts, width));
      cost += rest.empty() || std::ranges::binary_search(starts, rest.front().offset) ? 1 : 2;
    }
    return cost;
  };
  const int cost = cost_at(limit);
  for (float step = limit / 4; cost > 1 && step > 2.0f; step /= 2) {
    if (cost_at(limit - step) <= cost) limit -= step;
  }
  return limit;
}

/// From the order of reading to the order on the page: rule L2 of Unicode's bidirectional algorithm.
void reorder(std::vector<Cluster>& clusters) {
  for (int level = clusters.empty() ? 0 : std::ranges::max(clusters, {}, &Cluster::level).level; level > 0; --level) {
    const auto is_deep = [&](const Cluster& cluster) { return cluster.level >= level; };
    for (auto last = clusters.begin(); last != clusters.end();) {
      const auto first = std::find_if(last, clusters.end(), is_deep);
      last = std::find_if_not(first, clusters.end(), is_deep);
      std::reverse(first, last);
    }
  }
}

Line make_line(std::span<const Cluster> clusters, bool right_to_left) {
  while (!clusters.empty() && clusters.back().is_space) clusters = clusters.first(clusters.size() - 1);
  Line line{{clusters.begin(), clusters.end()}, 0.0f, right_to_left};
  for (const Cluster& cluster : clusters) line.width += cluster.advance;
  reorder(line.clusters);
  return line;
}

void place_lines(const std::vector<Line>& lines, const TextRequest& request, TextLayout& layout) {
  const auto size = static_cast<float>(request.size);
  const float usual_height = request.weight == Weight::Heading ? heading_line_height : line_height;
  const float height = std::round(size * (request.gaps.empty() ? usual_height : line_height_with_gaps));
  for (const Line& line : lines) layout.size.x = std::max(layout.size.x, std::ceil(line.width));
  layout.gaps.resize(request.gaps.size());
  for (const Line& line : lines) {
    const float share_before = request.centered ? 0.5f : static_cast<float>(line.right_to_left);
    Vec2 pen{(layout.size.x - line.width) * share_before,
             layout.size.y + std::round((height + size * capital_height) / 2)};
    for (const Cluster& cluster : line.clusters) {
      if (cluster.gap) layout.gaps[*cluster.gap] = {pen.x, layout.size.y + height / 2};
      for (const TextLayout::Glyph& glyph : cluster.glyphs) layout.glyphs.emplace_back(glyph).position += pen;
      pen.x += cluster.advance;
    }
    layout.size.y += height;
  }
}

TextLayout make_layout(TextRequest request, FontSet& fonts, const std::string& language) {
  const std::string& text = request.text = valid_utf8(request.text);
  request.size = std::max(request.size, 1);
  const std::vector<std::size_t> starts = hud::line_starts(text);
  TextLayout layout{request.size};
  std::vector<Line> lines;
  for (std::size_t begin = 0, end = 0; begin < text.size(); begin = end + 1) {
    end = std::min(text.find('\n', begin), text.size());
    const Paragraph paragraph = shape_paragraph(request, begin, end, fonts, language);
    std::span<const Cluster> rest = paragraph.clusters;
    const float width = request.centered ? balanced_width(rest, starts, request.width) : request.width;
    do {
      const std::size_t count = count_fitting(rest, starts, width);
      lines.push_back(make_line(rest.first(count), paragraph.right_to_left));
      rest = rest.subspan(count);
      const std::size_t next = rest.empty() ? end : rest.front().offset;
      layout.lines.push_back(text.substr(begin, next - begin));
      begin = next;
    } while (!rest.empty());
  }
  place_lines(lines, request, layout);
  return layout;
}

}  // namespace

void TextLayout::draw(Canvas& canvas, const Vec2& at_px, const Paint& paint, bool halo, std::size_t end) const {
  for (const Glyph& glyph : glyphs) {
    if (glyph.offset >= end) continue;
    const Vec2 position = glm::round(at_px) + glyph.position;
    const int phase = halo ? 0 : static_cast<int>(glm::fract(position.x) * glyph_phases);
    const auto make = [&] {
      const Stencil stencil = glyph.font->render(glyph.index, font_size, phase);
      return halo ? halo_of(stencil, std::clamp(font_size / 14, 1, 6)) : stencil;
    };
    canvas.stamp({std::floor(position.x), std::round(position.y)},
                 {halo ? Canvas::HaloKey : Canvas::GlyphKey, glyph.font->id(), glyph.index, font_size, phase}, make,
                 glyph.font->has_color() && !halo ? faded(white, paint.a) : paint);
  }
}

Typesetter::Typesetter(const hud::ThemeDef& theme, const std::string& language)
    : language_(language), fonts_(std::make_unique<FontSet>(theme, language)) {}

Typesetter::~Typesetter() = default;

std::shared_ptr<const TextLayout> Typesetter::lay_out(const TextRequest& request) {
  if (layouts_.size() > most_layouts) layouts_.clear();
  auto& layout = layouts_[request];
  if (!layout) layout = std::make_shared<const TextLayout>(make_layout(request, *fonts_, language_));
  return layout;
}

bool Typesetter::has_fonts() { return fonts_->pick(U" ", Weight::Regular) != nullptr; }

}  // namespace gambol::ui
