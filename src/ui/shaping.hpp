#pragma once

#include "fonts.hpp"

namespace gambol::ui {

/// The least piece of shaped text, which no line break may split: a letter with its accents, a ligature, an emoji.
struct Cluster {
  std::size_t offset = 0;  ///< Of its first byte in the whole text.
  int level = 0;           ///< Odd for right to left; see Unicode's bidirectional algorithm.
  float advance = 0.0f;
  bool is_space = false;
  std::optional<std::size_t> gap;         ///< Its place in TextRequest::gaps, if it is one.
  std::vector<TextLayout::Glyph> glyphs;  ///< From left to right, placed from the cluster's own start.
};

struct Paragraph {
  bool right_to_left = false;
  std::vector<Cluster> clusters;  ///< In the order of reading.
};

/// Shapes the bytes from `begin` to `end` of a request's text, which must be valid UTF-8.
Paragraph shape_paragraph(const TextRequest& request, std::size_t begin, std::size_t end, FontSet& fonts,
                          const std::string& language);

}  // namespace gambol::ui
