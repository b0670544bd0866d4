#pragma once

#include <set>
#include <string>
#include <string_view>

#include "gambol/core/files.hpp"
#include "gambol/hud/theme.hpp"

namespace gambol::ui {

/// The files, among this system's fonts, that a Typesetter would draw some of `text` from, at any weight.
std::set<Path> system_fonts_for(std::string_view text, const hud::ThemeDef& theme, const std::string& language);

}  // namespace gambol::ui
