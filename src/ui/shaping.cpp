#include "shaping.hpp"

#include <algorithm>

#include <fribidi.h>

namespace gambol::ui {
namespace {

constexpr char32_t joiner = 0x200D;

/// What must be alike for characters to be shaped together.
struct RunStyle {
  Font* font = nullptr;
  int level = 0;
  hb_script_t script = HB_SCRIPT_COMMON;
  std::optional<std::size_t> gap;

  bool operator==(const RunStyle&) const = default;
};

/// Whether it belongs to the character before it, and so must come from the same font.
bool clings(char32_t character, char32_t before) {
  const auto category = hb_unicode_general_category(hb_unicode_funcs_get_default(), character);
  const bool is_skin_tone = character >= 0x1F3FB && character <= 0x1F3FF;
  return before == joiner || is_skin_tone || category == HB_UNICODE_GENERAL_CATEGORY_FORMAT ||
         category == HB_UNICODE_GENERAL_CATEGORY_NON_SPACING_MARK ||
         category == HB_UNICODE_GENERAL_CATEGORY_SPACING_MARK || category == HB_UNICODE_GENERAL_CATEGORY_ENCLOSING_MARK;
}

class Shaper {
 public:
  Shaper(const TextRequest& request, std::size_t begin, std::size_t end) : request_(request) {
    for (std::size_t at = begin; at < end;) {
      FcChar32 character = 0;
      const void* bytes = &request.text[at];
      offsets_.push_back(at);
      at += std::max(FcUtf8ToUcs4(static_cast<const FcChar8*>(bytes), &character, static_cast<int>(end - at)), 1);
      characters_.push_back(character < U' ' ? U' ' : character);
    }
  }

  Paragraph shape(FontSet& fonts, const std::string& language) {
    const std::vector<RunStyle> styles = choose_styles(fonts);
    for (std::size_t first = 0, last = 0; first < styles.size(); first = last) {
      while (last < styles.size() && styles[last] == styles[first]) ++last;
      if (const auto& gap = styles[first].gap) {
        paragraph_.clusters.push_back({offsets_[first], styles[first].level, request_.gaps[*gap].width, false, gap});
      } else if (styles[first].font != nullptr) {
        shape_run(styles[first], first, last, language);
      }
    }
    return std::move(paragraph_);
  }

 private:
  std::vector<FriBidiLevel> find_levels() {
    const auto count = static_cast<FriBidiStrIndex>(characters_.size());
    std::vector<FriBidiCharType> types(count);
    std::vector<FriBidiBracketType> brackets(count);
    std::vector<FriBidiLevel> levels(count);
    FriBidiParType direction = FRIBIDI_PAR_ON;
    fribidi_get_bidi_types(characters_.data(), count, types.data());
    fribidi_get_bracket_types(characters_.data(), count, types.data(), brackets.data());
    if (fribidi_get_par_embedding_levels_ex(types.data(), brackets.data(), count, &direction, levels.data()) != 0)
      paragraph_.right_to_left = FRIBIDI_IS_RTL(direction) != 0;
    return levels;
  }

  std::vector<RunStyle> choose_styles(FontSet& fonts) {
    const std::vector<FriBidiLevel> levels = find_levels();
    std::vector<RunStyle> styles;
    RunStyle style;
    while (styles.size() < characters_.size()) {
      const std::size_t first = styles.size();
      std::u32string cluster(1, characters_[first]);
      for (std::size_t next = first + 1;
           next < characters_.size() && clings(characters_[next], cluster.back()) && !gap_at(next); ++next)
        cluster += static_cast<char32_t>(characters_[next]);

      // Spaces and punctuation take the script of what they follow.
      const hb_script_t script = hb_unicode_script(hb_unicode_funcs_get_default(), cluster[0]);
      style = {fonts.pick(cluster, request_.weight), levels[first],
               script == HB_SCRIPT_COMMON || script == HB_SCRIPT_INHERITED ? style.script : script, gap_at(first)};
      styles.resize(first + cluster.size(), style);
    }
    return styles;
  }

  std::optional<std::size_t> gap_at(std::size_t character) const {
    const auto gap = std::ranges::find(request_.gaps, offsets_[character], &TextRequest::Gap::offset);
    return gap != request_.gaps.end() ? std::optional<std::size_t>{gap - request_.gaps.begin()} : std::nullopt;
  }

  void shape_run(const RunStyle& style, std::size_t first, std::size_t last, const std::string& language) {
    const bool backwards = style.level % 2 == 1;
    const Owned<hb_buffer_t, hb_buffer_destroy> buffer{hb_buffer_create()};
    hb_buffer_add_utf32(buffer.get(), characters_.data(), static_cast<int>(characters_.size()), first,
                        static_cast<int>(last - first));
    hb_buffer_set_direction(buffer.get(), backwards ? HB_DIRECTION_RTL : HB_DIRECTION_LTR);
    hb_buffer_set_script(buffer.get(), style.script);
    hb_buffer_set_language(buffer.get(), hb_language_from_string(language.c_str(), -1));
    hb_shape(style.font->shaper(request_.size), buffer.get(), nullptr, 0);

    unsigned count = 0;
    const hb_glyph_info_t* glyphs = hb_buffer_get_glyph_infos(buffer.get(), &count);
    const hb_glyph_position_t* places = hb_buffer_get_glyph_positions(buffer.get(), nullptr);
    std::vector<Cluster> clusters;
    for (unsigned i = 0; i < count; ++i) {
      const std::size_t character = glyphs[i].cluster;
      if (i == 0 || character != glyphs[i - 1].cluster)
        clusters.push_back({offsets_[character], style.level, 0.0f, characters_[character] == U' '});
      Cluster& cluster = clusters.back();
      const Vec2 position = Vec2{cluster.advance, 0.0f} + Vec2{places[i].x_offset, -places[i].y_offset} / 64.0f;
      cluster.glyphs.push_back({style.font, glyphs[i].codepoint, position, cluster.offset});
      cluster.advance += static_cast<float>(places[i].x_advance) / 64.0f;
    }
    if (backwards) std::ranges::reverse(clusters);
    std::ranges::move(clusters, std::back_inserter(paragraph_.clusters));
  }

  const TextRequest& request_;
  std::vector<std::uint32_t> characters_;
  std::vector<std::size_t> offsets_;
  Paragraph paragraph_;
};

}  // namespace

Paragraph shape_paragraph(const TextRequest& request, std::size_t begin, std::size_t end, FontSet& fonts,
                          const std::string& language) {
  return begin == end ? Paragraph{} : Shaper{request, begin, end}.shape(fonts, language);
}

}  // namespace gambol::ui
