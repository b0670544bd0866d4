#include "gambol/player/launcher.hpp"

#include "gambol/player/pictures.hpp"
#include "pages.hpp"

namespace gambol::player {
namespace {

constexpr glm::ivec2 cover_px{640, 360};

ui::Picture cover_of(const runtime::Game& game, Window& window) {
  const hud::FileAsset& file = hud::def_of<hud::Menus>(*game.def).cover_file;
  if (ui::Picture own = file ? ui::decode_picture(file->bytes) : nullptr) return own;
  const render::Frame frame = title_frame(world::World{game.def, 0}, 0.0, 0.0f);  // No aspect keeps it centred.
  return std::make_shared<const render::Image>(
      window.renderer().photograph(frame, cover_px.x, cover_px.y, window.render_settings()));
}

}  // namespace

Launcher::Launcher(Window& window, const runtime::Game& look, std::span<const runtime::Game> games, Warn warn,
                   int focus)
    : games_(games), shell_(window, look.def, {"launcher.heading"}, std::move(warn)) {
  shell_.open([this] { return make_page(); }, focus);
  shell_.audio().play_title_music();
}

ui::Page Launcher::make_page() {
  ui::Page page{ui::Page::Layout::Gallery, {"launcher.heading"}, {"launcher.detail"}};
  for (int i = 0; const runtime::Game& game : games_) {
    // Each game has its own text tables.
    const auto own = [&](const hud::Phrase& phrase) {
      return hud::Phrase::literal(
          hud::def_of<hud::Text>(*game.def).translate_to_words(phrase, shell_.settings().language));
    };
    page.items.push_back({.kind = ui::Item::Kind::Card,
                          .label = own(title_text(*game.def)),
                          .choose = [this, i](int /*choice*/) { chosen_ = i; },
                          .detail = own(text_or(*game.def, "game.description", "")),
                          .picture = i < std::ssize(covers_) ? covers_[i].picture : nullptr});
    ++i;
  }
  page.items.push_back(button({"menu.options"}, [this] { open_options(shell_, false); }));
  page.items.push_back(button({"menu.quit"}, [this] { left_ = true; }));
  return page;
}

bool Launcher::run_frame(double elapsed_s) {
  if (shell_.poll(static_cast<float>(elapsed_s)).closed || left_ || chosen_) return false;
  if (covers_.size() < games_.size()) {
    const ui::Picture picture = cover_of(games_[covers_.size()], shell_.window());
    covers_.push_back({picture, ui::blurred(*picture)});
  }
  if (const int focus = shell_.menu().place().focus;
      shell_.page().layout == ui::Page::Layout::Gallery && focus < std::ssize(covers_))
    backdrop_ = covers_[focus].backdrop;

  ui::Kit& kit = shell_.begin_frame();
  const ui::Rect screen{{}, kit.canvas().size()};
  kit.canvas().fill(screen, kit.palette().panel);
  kit.canvas().picture(screen, backdrop_);
  shell_.show(nullptr, static_cast<float>(elapsed_s));
  return true;
}

}  // namespace gambol::player
