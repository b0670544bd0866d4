#include "pages.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace gambol::player {

ui::Item button(hud::Phrase label, const std::function<void()>& action) {
  ui::Item item{.label = std::move(label)};
  if (action) item.choose = [action](int /*choice*/) { action(); };
  return item;
}

Shell::PageMaker fixed(ui::Page page) {
  return [page = std::move(page)] { return page; };
}

hud::Phrase text_or(const world::GameDef& game, const std::string& key, std::string otherwise) {
  return hud::def_of<hud::Text>(game).has(key) ? hud::Phrase{key} : hud::Phrase::literal(std::move(otherwise));
}

hud::Phrase name_text(const world::GameDef& game, std::string_view group, const std::string& name) {
  std::string readable = name;
  std::ranges::replace(readable, '_', ' ');
  if (!readable.empty() && readable[0] >= 'a' && readable[0] <= 'z') readable[0] += 'A' - 'a';
  return text_or(game, fmt::format("{}.{}", group, name), std::move(readable));
}

hud::Phrase title_text(const world::GameDef& game) {
  return text_or(game, "game.title", game.title.empty() ? "Gambol" : game.title);
}

std::string duration_text(std::int64_t seconds) {
  const std::int64_t minutes = seconds / 60;
  return minutes < 60 ? fmt::format("{}:{:02}", minutes, seconds % 60)
                      : fmt::format("{}:{:02}:{:02}", minutes / 60, minutes % 60, seconds % 60);
}

}  // namespace gambol::player
