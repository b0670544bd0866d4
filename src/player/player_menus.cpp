#include <algorithm>

#include "gambol/hud/hud.hpp"
#include "gambol/player/player.hpp"
#include "pages.hpp"

namespace gambol::player {
namespace {

constexpr float ending_deaf_s = 0.7f;

/// What a script has said of how the game ended, else the game's own text for that outcome, else the time taken.
hud::Phrase ending_text(const world::World& world, const std::string& key) {
  if (const hud::Hud* hud = hud::hud_of(world)) {
    const auto ending = std::ranges::find(hud->notices, hud::NoticeKind::Ending, &hud::Notice::kind);
    if (ending != hud->notices.end()) return ending->text;
  }
  return {key, Value::table({{"played", duration_text(world.tick() / world::ticks_per_second)}})};
}

}  // namespace

void Player::enter(State state, ui::Page page) {
  state_ = state;
  shell_.close_all();
  shell_.open(fixed(std::move(page)));
}

std::function<void()> Player::guarded(const char* label_key, const std::function<void()>& action) {
  return [this, label_key, action] {
    if (state_ != State::Paused || session_.world().tick() == saved_tick_) return action();
    shell_.confirm({"menu.leave_question"}, {"menu.leave_detail"}, {label_key}, action);
  };
}

void Player::open_title() {
  const world::GameDef& game = shell_.game();
  const hud::MenusDef& menus = hud::def_of<hud::Menus>(game);
  if (menus.title_picture_file && !title_picture_) title_picture_ = ui::decode_picture(menus.title_picture_file->bytes);
  if (!title_picture_) title_world_.emplace(session_.game().def, session_.seed());
  title_age_s_ = 0.0;
  shell_.audio().set_paused(false);
  shell_.audio().play_title_music();

  ui::Page page{menus.title_layout == hud::TitleLayout::Left ? ui::Page::Layout::Left : ui::Page::Layout::Center,
                title_text(game), text_or(game, "game.description", "")};
  const auto add = [&](const char* key, const std::function<void()>& action) {
    page.items.push_back(button({key}, action));
  };
  const std::vector<runtime::Slot> slots = slots_.list();
  if (const auto newest = slots_.newest()) add("menu.continue", [this, newest] { load(*newest); });
  add("menu.new_game", [this] { start_new_game(); });
  if (std::ranges::count(slots, runtime::SlotState::Empty, &runtime::Slot::state) < std::ssize(slots))
    add("menu.load", [this] { open_load(shell_, slots_, [this](int slot) { load(slot); }); });
  add("menu.options", [this] { open_options(shell_, true); });
  if (options_.launcher) {
    page.back = [this] { state_ = State::BackToLauncher; };
    add("menu.all_games", page.back);
  }
  add("menu.quit", [this] { state_ = State::Quit; });
  enter(State::Title, std::move(page));
}

void Player::open_pause() {
  shell_.audio().set_paused(true);
  ui::Page page{.layout = ui::Page::Layout::Left, .heading = {"menu.paused"}, .back = [this] { resume(); }};
  const auto add = [&](const char* key, const std::function<void()>& action) {
    page.items.push_back(button({key}, action));
  };
  const auto save_slots = [this] { open_save(shell_, slots_, [this](int slot) { save(slot); }); };
  const auto load_slot = [this](int slot) { guarded("menu.load", [this, slot] { load(slot); })(); };
  add("menu.resume", page.back);
  // A save of a game that is lost already would be a trap.
  if (slots_.count() > 0)
    add("menu.save",
        session_.world().outcome() == world::Outcome::Playing ? std::function<void()>{save_slots} : nullptr);
  add("menu.load", [this, load_slot] { open_load(shell_, slots_, load_slot); });
  add("menu.options", [this] { open_options(shell_, true); });
  add("menu.title", guarded("menu.title", [this] { open_title(); }));
  add("menu.quit", guarded("menu.quit", [this] { state_ = State::Quit; }));
  enter(State::Paused, std::move(page));
}

void Player::open_ending() {
  shell_.audio().set_paused(true);
  const bool won = session_.world().outcome() == world::Outcome::Won;
  ui::Page page{ui::Page::Layout::Center,
                {won ? "ending.won" : "ending.lost"},
                ending_text(session_.world(), won ? "ending.won_detail" : "ending.lost_detail")};
  const auto add = [&](const char* key, const std::function<void()>& action) {
    page.items.push_back(button({key}, action));
  };
  if (won) {
    add("menu.title", [this] { open_title(); });
    add("ending.play_again", [this] { start_new_game(); });
  } else {
    add(session_.has_checkpoint() ? "ending.retry_checkpoint" : "ending.retry", [this] { retry(); });
    add("menu.load", [this] { open_load(shell_, slots_, [this](int slot) { load(slot); }); });
    add("menu.title", [this] { open_title(); });
  }
  add("menu.quit", [this] { state_ = State::Quit; });
  page.deaf_s = ending_deaf_s;
  enter(State::Ended, std::move(page));
}

}  // namespace gambol::player
