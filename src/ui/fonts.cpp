#include "fonts.hpp"

#include <algorithm>
#include <atomic>

#include "stencils.hpp"

#include FT_OUTLINE_H

namespace gambol::ui {
namespace {

constexpr std::array system_weights{FC_WEIGHT_REGULAR, FC_WEIGHT_SEMIBOLD, FC_WEIGHT_EXTRABOLD};

const FcChar8* fc_text(const char* text) { return static_cast<const FcChar8*>(static_cast<const void*>(text)); }

std::string font_file_name(const FcPattern& pattern) {
  FcChar8* path = nullptr;
  if (FcPatternGetString(&pattern, FC_FILE, 0, &path) != FcResultMatch) return {};
  return static_cast<const char*>(static_cast<void*>(path));
}

bool wants_color(std::u32string_view cluster) {
  return (cluster[0] >= 0x1F000 && cluster[0] <= 0x1FAFF) || cluster.find(as_emoji) != std::u32string_view::npos;
}

Stencil copy_glyph(const FT_GlyphSlotRec& slot) {
  const FT_Bitmap& bitmap = slot.bitmap;
  if (bitmap.pixel_mode != FT_PIXEL_MODE_GRAY && bitmap.pixel_mode != FT_PIXEL_MODE_BGRA) return {};
  Stencil stencil{{static_cast<int>(bitmap.width), static_cast<int>(bitmap.rows)},
                  {slot.bitmap_left, -slot.bitmap_top}};
  for (std::ptrdiff_t y = 0; y < bitmap.rows; ++y) {
    const unsigned char* row = bitmap.buffer + y * bitmap.pitch;
    for (std::size_t x = 0; x < bitmap.width; ++x) {
      for (const std::size_t channel : {2, 1, 0, 3})
        stencil.image.pixels.push_back(bitmap.pixel_mode == FT_PIXEL_MODE_BGRA ? row[4 * x + channel] : row[x]);
    }
  }
  return stencil;
}

}  // namespace

std::unique_ptr<Font> Font::open(FT_Library library, Owned<hb_blob_t, hb_blob_destroy> file, int index, bool thicken) {
  static std::atomic<std::int64_t> fonts_opened = 0;
  unsigned size = 0;
  const void* bytes = hb_blob_get_data(file.get(), &size);
  FT_Face face = nullptr;
  if (FT_New_Memory_Face(library, static_cast<const FT_Byte*>(bytes), size, index, &face) != 0) return nullptr;

  std::unique_ptr<Font> font{new Font};
  // The upper half of the index names an instance of a variable font, counted from 1.
  const Owned<hb_face_t, hb_face_destroy> tables{hb_face_create(file.get(), index & 0xFFFF)};
  font->shaper_.reset(hb_font_create(tables.get()));
  if (index > 0xFFFF) hb_font_set_var_named_instance(font->shaper_.get(), (index >> 16) - 1);
  font->file_ = std::move(file);
  font->face_.reset(face);
  font->id_ = ++fonts_opened;
  font->thicken_ = thicken && (face->style_flags & FT_STYLE_FLAG_BOLD) == 0;
  const bool usable = FT_IS_SFNT(face) && (FT_IS_SCALABLE(face) || face->num_fixed_sizes > 0);
  return usable ? std::move(font) : nullptr;
}

hb_font_t* Font::shaper(int size_px) {
  hb_font_set_scale(shaper_.get(), size_px * 64, size_px * 64);
  return shaper_.get();
}

Stencil Font::render(std::uint32_t glyph, int size_px, int phase) {
  FT_Face face = face_.get();
  if (!FT_IS_SCALABLE(face)) return render_picture(glyph, size_px);
  // Light hinting snaps only heights to the pixels, and so leaves the shaper's spacing true.
  if (FT_Set_Pixel_Sizes(face, 0, size_px) != 0 ||
      FT_Load_Glyph(face, glyph, FT_LOAD_TARGET_LIGHT | FT_LOAD_NO_BITMAP | FT_LOAD_COLOR) != 0)
    return {};
  if (thicken_) FT_Outline_EmboldenXY(&face->glyph->outline, size_px * 2L, size_px);
  FT_Outline_Translate(&face->glyph->outline, phase * 64 / glyph_phases, 0);
  return FT_Render_Glyph(face->glyph, FT_RENDER_MODE_NORMAL) == 0 ? copy_glyph(*face->glyph) : Stencil{};
}

Stencil Font::render_picture(std::uint32_t glyph, int size_px) {
  FT_Face face = face_.get();
  if (FT_Select_Size(face, face->num_fixed_sizes - 1) != 0 || FT_Load_Glyph(face, glyph, FT_LOAD_COLOR) != 0) return {};
  const Stencil whole = copy_glyph(*face->glyph);
  if (whole.image.pixels.empty()) return {};
  const float scale = static_cast<float>(size_px) / static_cast<float>(std::max<int>(face->size->metrics.y_ppem, 1));
  return {resized(whole.image, glm::ceil(Vec2{whole.image.width, whole.image.height} * scale)),
          glm::round(Vec2{whole.offset_px} * scale)};
}

FontSet::FontSet(const hud::ThemeDef& theme, std::string language) : language_(std::move(language)) {
  FT_Library library = nullptr;
  FT_Init_FreeType(&library);
  library_.reset(library);
  families_[0].own_file = families_[1].own_file = theme.font_file;
  families_[2].own_file = theme.heading_font_file ? theme.heading_font_file : theme.font_file;
}

FontSet::Family& FontSet::family(Weight weight) {
  Family& found = families_[static_cast<std::size_t>(weight)];
  if (found.system || !found.candidates.empty()) return found;
  if (found.own_file) found.candidates.emplace_back();

  const Owned<FcPattern, FcPatternDestroy> wanted{FcPatternCreate()};
  FcPatternAddString(wanted.get(), FC_FAMILY, fc_text("Open Sans"));
  FcPatternAddString(wanted.get(), FC_LANG, fc_text(language_.c_str()));
  FcPatternAddInteger(wanted.get(), FC_WEIGHT, system_weights[static_cast<std::size_t>(weight)]);
  FcConfigSubstitute(nullptr, wanted.get(), FcMatchPattern);
  FcDefaultSubstitute(wanted.get());
  FcResult result{};
  found.system.reset(FcFontSort(nullptr, wanted.get(), FcFalse, nullptr, &result));
  for (int i = 0; found.system && i < found.system->nfont; ++i) found.candidates.push_back({found.system->fonts[i]});
  return found;
}

Font* FontSet::open(Candidate& candidate, Weight weight) {
  if (candidate.font) return candidate.font->get();
  Owned<hb_blob_t, hb_blob_destroy> file;
  int index = 0;
  int own_weight = FC_WEIGHT_REGULAR;
  if (candidate.pattern == nullptr) {
    const std::string& bytes = family(weight).own_file->bytes;
    file.reset(hb_blob_create(bytes.data(), bytes.size(), HB_MEMORY_MODE_READONLY, nullptr, nullptr));
  } else if (const std::string path = font_file_name(*candidate.pattern); !path.empty()) {
    file.reset(hb_blob_create_from_file(path.c_str()));
    FcPatternGetInteger(candidate.pattern, FC_INDEX, 0, &index);
    FcPatternGetInteger(candidate.pattern, FC_WEIGHT, 0, &own_weight);
  }
  const bool thicken = weight != Weight::Regular && own_weight < FC_WEIGHT_MEDIUM;
  return candidate.font.emplace(file ? Font::open(library_.get(), std::move(file), index, thicken) : nullptr).get();
}

Font* FontSet::find(std::u32string_view characters, Weight weight, bool needs_color) {
  for (Candidate& candidate : family(weight).candidates) {
    FcCharSet* known = nullptr;
    if (candidate.pattern != nullptr) FcPatternGetCharSet(candidate.pattern, FC_CHARSET, 0, &known);
    if (known != nullptr && !std::ranges::all_of(characters, [&](char32_t c) { return FcCharSetHasChar(known, c); }))
      continue;
    Font* font = open(candidate, weight);
    if (font != nullptr && (font->has_color() || !needs_color) &&
        std::ranges::all_of(characters, [&](char32_t c) { return font->has(c); }))
      return font;
  }
  return nullptr;
}

std::string FontSet::file_of(const Font& font) const {
  for (const Family& family : families_) {
    for (const Candidate& candidate : family.candidates) {
      if (candidate.pattern != nullptr && candidate.font && candidate.font->get() == &font)
        return font_file_name(*candidate.pattern);
    }
  }
  return {};
}

Font* FontSet::pick(std::u32string_view cluster, Weight weight) {
  const std::u32string_view base = cluster.substr(0, 1);
  Font* font = wants_color(cluster) ? find(base, weight, true) : nullptr;
  for (const std::u32string_view needed : {cluster, base, std::u32string_view{}}) {
    if (font == nullptr) font = find(needed, weight, false);
  }
  return font;
}

}  // namespace gambol::ui
