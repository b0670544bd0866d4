#pragma once

#include <memory>
#include <optional>
#include <string_view>

#include <fontconfig/fontconfig.h>
#include <ft2build.h>
#include <hb.h>

#include "gambol/ui/typesetter.hpp"

#include FT_FREETYPE_H

namespace gambol::ui {

template <auto Free>
struct FreedBy {
  void operator()(auto* object) const { Free(object); }
};
template <class T, auto Free>
using Owned = std::unique_ptr<T, FreedBy<Free>>;

/// A glyph may start this many ways within a pixel, which keeps small text evenly spaced.
inline constexpr int glyph_phases = 3;

/// After a character, it asks for that to be drawn as an emoji.
inline constexpr char32_t as_emoji = 0xFE0F;

/// One face of a font file.
class Font {
 public:
  /// Null if it cannot be read. `thicken` is for a face that is lighter than was asked for.
  static std::unique_ptr<Font> open(FT_Library library, Owned<hb_blob_t, hb_blob_destroy> file, int index,
                                    bool thicken);

  bool has(char32_t character) const { return FT_Get_Char_Index(face_.get(), character) != 0; }
  /// Its glyphs are pictures with colours of their own, as emoji are.
  bool has_color() const { return FT_HAS_COLOR(face_); }
  /// Unlike its address, it is never used again.
  std::int64_t id() const { return id_; }

  /// Gives positions in 64ths of a pixel.
  hb_font_t* shaper(int size_px);
  Stencil render(std::uint32_t glyph, int size_px, int phase);

 private:
  Font() = default;
  Stencil render_picture(std::uint32_t glyph, int size_px);

  Owned<hb_blob_t, hb_blob_destroy> file_;
  Owned<FT_FaceRec_, FT_Done_Face> face_;
  Owned<hb_font_t, hb_font_destroy> shaper_;
  std::int64_t id_ = 0;
  bool thicken_ = false;
};

/// The theme's fonts, then the system's in order of likeness. A file is opened only once a character needs it.
class FontSet {
 public:
  FontSet(const hud::ThemeDef& theme, std::string language);

  /// The best font for a character and the marks that follow it. Null only if there are no fonts at all.
  Font* pick(std::u32string_view cluster, Weight weight);
  /// The file of a font that pick() gave. Empty for the theme's own.
  std::string file_of(const Font& font) const;

 private:
  struct Candidate {
    FcPattern* pattern = nullptr;  ///< Null for the theme's own.
    std::optional<std::unique_ptr<Font>> font;
  };
  struct Family {
    hud::FileAsset own_file;
    Owned<FcFontSet, FcFontSetDestroy> system;
    std::vector<Candidate> candidates;
  };

  Family& family(Weight weight);
  Font* open(Candidate& candidate, Weight weight);
  Font* find(std::u32string_view characters, Weight weight, bool needs_color);

  std::string language_;
  Owned<FT_LibraryRec_, FT_Done_FreeType> library_;
  std::array<Family, 3> families_;  // By Weight.
};

}  // namespace gambol::ui
