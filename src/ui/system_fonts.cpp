#include "gambol/ui/system_fonts.hpp"

#include <algorithm>

#include "fonts.hpp"

namespace gambol::ui {
namespace {

/// Each character once, and once more where it is marked as an emoji, since that changes its font.
std::set<std::u32string> distinct_characters(std::string_view text) {
  std::set<std::u32string> characters;
  for (char32_t before = 0; !text.empty();) {
    FcChar32 character = 0;
    const void* bytes = text.data();
    const int longest = static_cast<int>(std::min<std::size_t>(text.size(), 4));
    text.remove_prefix(std::max(FcUtf8ToUcs4(static_cast<const FcChar8*>(bytes), &character, longest), 1));
    if (character == as_emoji) {
      characters.insert({before, as_emoji});
    } else if (character >= U' ') {
      characters.insert({static_cast<char32_t>(character)});
    }
    before = character;
  }
  return characters;
}

}  // namespace

std::set<Path> system_fonts_for(std::string_view text, const hud::ThemeDef& theme, const std::string& language) {
  FontSet fonts{theme, language};
  std::set<Path> files;
  for (const std::u32string& character : distinct_characters(text)) {
    for (const Weight weight : {Weight::Regular, Weight::Bold, Weight::Heading}) {
      if (const Font* font = fonts.pick(character, weight)) files.insert(fonts.file_of(*font));
    }
  }
  files.erase(Path{});
  return files;
}

}  // namespace gambol::ui
