#include "gambol/hud/words.hpp"

#include <algorithm>
#include <array>
#include <string>

#include <linebreak.h>

namespace gambol::hud {
namespace {

/// The library's tables are older than the emoji that are made of several characters.
bool is_inside_emoji(std::string_view before, std::string_view after) {
  constexpr std::string_view joiner = "\u200d";
  constexpr auto followers = std::to_array<std::string_view>(
      {joiner, "\ufe0f", "\U0001f3fb", "\U0001f3fc", "\U0001f3fd", "\U0001f3fe", "\U0001f3ff"});
  return before.ends_with(joiner) ||
         std::ranges::any_of(followers, [&](std::string_view follower) { return after.starts_with(follower); });
}

}  // namespace

std::vector<std::size_t> line_starts(std::string_view text) {
  [[maybe_unused]] static const bool ready = (init_linebreak(), true);
  if (text.empty()) return {};
  std::string breaks(text.size(), LINEBREAK_NOBREAK);
  set_linebreaks_utf8(static_cast<const utf8_t*>(static_cast<const void*>(text.data())), text.size(), nullptr,
                      breaks.data());
  std::vector<std::size_t> starts;
  for (std::size_t at = 1; at < text.size(); ++at) {
    if (breaks[at - 1] <= LINEBREAK_ALLOWBREAK && !is_inside_emoji(text.substr(0, at), text.substr(at)))
      starts.push_back(at);
  }
  starts.push_back(text.size());
  return starts;
}

std::vector<std::size_t> word_ends(std::string_view text) {
  std::vector<std::size_t> ends;
  for (const std::size_t start : line_starts(text)) {
    const std::size_t end = text.find_last_not_of(" \t\r\n", start - 1) + 1;  // Zero if there is only space so far.
    if (end > (ends.empty() ? 0 : ends.back())) ends.push_back(end);
  }
  return ends;
}

}  // namespace gambol::hud
