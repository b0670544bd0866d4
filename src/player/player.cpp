#include "gambol/player/player.hpp"

#include "gambol/player/pictures.hpp"
#include "gambol/world/toggles.hpp"
#include "pages.hpp"

namespace gambol::player {

Player::Player(Window& window, runtime::Session& session, PlayOptions options)
    : session_(session),
      options_(std::move(options)),
      shell_(window, session.game().def, title_text(*session.game().def), options_.warn),
      hud_(std::in_place, window.renderer()),
      slots_(*session.game().def) {
  if (options_.debugger)
    debugger_.emplace(session_, debugger::Debugger::Host{[this] { return take_input(); }, options_.warn});
  if (options_.title) {
    open_title();
  } else {
    play_afresh();
  }
  shell_.set_captures_mouse(true);
}

bool Player::run_frame(double elapsed_s) {
  const State before = state_;
  const Shell::Polled polled = shell_.poll(static_cast<float>(elapsed_s));
  if (polled.closed) state_ = State::Quit;
  if (debugger_ && state_ != State::Quit) follow_debugger(elapsed_s);
  // With the debugger open, the game runs on beside an editor.
  const bool debugging = debugger_ && debugger_->is_open();
  if (state_ == State::Playing && !debugging && (polled.pause || shell_.window().interrupted())) {
    open_pause();
  } else if (state_ == State::Paused && polled.pause) {
    resume();
  }
  // Time that passed in a menu is not the game's.
  if (state_ == State::Playing && before == State::Playing) advance(elapsed_s);
  if (state_ == State::Quit || state_ == State::BackToLauncher) return false;
  draw(static_cast<float>(elapsed_s));
  return true;
}

void Player::follow_debugger(double elapsed_s) {
  const bool in_game = state_ != State::Title && state_ != State::BackToLauncher;
  const debugger::Debugger::Changes changes = debugger_->update(elapsed_s, in_game);
  if (changes.reloaded) follow_edit();
  if (changes.summoned) resume();
  if (changes.moved && in_game) {
    playback_.emplace(session_.world(), [this] { return step(); });
    ticks_since_outcome_ = 0;
  }
  if (state_ == State::Playing) shell_.audio().set_paused(debugger_->is_paused());
  shell_.set_captures_mouse(!debugger_->is_open());
}

void Player::follow_edit() {
  const world::GameDef& game = *session_.game().def;
  shell_.change_game(session_.game().def, title_text(game));
  hud_.emplace(shell_.window().renderer());
  slots_ = runtime::SaveSlots{game};
  title_picture_ = {};
  // A game that has not begun should begin as the files now say.
  if (state_ == State::Title && session_.world().tick() == 0) session_.restart();
  if (state_ == State::Title) open_title();
  if (state_ == State::Paused) open_pause();
  if (state_ == State::Ended) open_ending();
}

input::Commands Player::take_input() {
  return world::hold_toggles(session_.world(), shell_.held_controls(), shell_.mapper().take(world::tick_s));
}

bool Player::step() {
  const world::World& world = session_.world();
  if (!debugger_) {
    session_.step(take_input());
  } else if (!debugger_->step()) {
    return false;
  }
  options_.after_tick();
  shell_.audio().hear(world);
  if (world.outcome() != world::Outcome::Playing) ++ticks_since_outcome_;
  if (session_.reached_checkpoint()) {
    const Result<> written = write_slot(runtime::checkpoint_slot);
    if (!written) shell_.warn(written.error());
    shell_.toast({written ? "saves.checkpoint_reached" : "saves.not_saved"}, !written);
  }
  return !world.failure();
}

void Player::advance(double elapsed_s) {
  const bool stopped = !playback_->advance(debugger_ ? debugger_->game_time_s(elapsed_s) : elapsed_s);
  if (debugger_ ? debugger_->is_over() : stopped) state_ = State::Quit;
  if (stopped || (debugger_ && (debugger_->is_open() || !debugger_->is_live()))) return;
  if (ticks_since_outcome_ > world::to_ticks(hud::def_of<hud::Menus>(shell_.game()).ending_delay_s)) open_ending();
}

void Player::draw(float elapsed_s) {
  ui::Kit& kit = shell_.begin_frame();
  shell_.window().rumble(state_ == State::Playing ? playback_->rumble() : input::Motors{}, shell_.mapper());
  if (state_ == State::Title && title_picture_) {
    kit.canvas().fill({{}, kit.canvas().size()}, kit.palette().panel);
    kit.canvas().picture({{}, kit.canvas().size()}, title_picture_);
    return show(nullptr, elapsed_s);
  }
  if (state_ == State::Title) {
    const render::Frame frame =
        title_frame(*title_world_, title_age_s_ += elapsed_s, kit.canvas().size().x / kit.canvas().size().y);
    return show(&frame, elapsed_s);
  }
  playback_->set_shake_scale(shell_.settings().shake);
  render::Frame frame = !debugger_ || debugger_->is_live() ? playback_->frame(shell_.mapper()) : playback_->frame();
  if (debugger_) frame.view = debugger_->free_view().value_or(frame.view);
  if (state_ == State::Playing && !(debugger_ && debugger_->hides_hud())) hud_->draw(kit, session_.world(), frame);
  show(&frame, elapsed_s);
}

void Player::show(const render::Frame* scene, float elapsed_s) {
  shell_.show(scene, elapsed_s, [&] {
    if (debugger_) debugger_->draw(scene != nullptr ? scene->view : camera::View{}, elapsed_s);
  });
}

void Player::resume() {
  state_ = State::Playing;
  shell_.close_all();
  shell_.audio().set_paused(false);
}

void Player::play_afresh() {
  playback_.emplace(session_.world(), [this] { return step(); });
  saved_tick_ = session_.world().tick();
  ticks_since_outcome_ = 0;
  title_world_.reset();
  resume();
}

void Player::start_new_game() {
  if (session_.world().tick() > 0) session_.restart();
  play_afresh();
}

void Player::retry() {
  const Result<> retried = session_.retry();
  if (!retried) return shell_.tell({"saves.not_loaded"}, retried.error());
  play_afresh();
}

void Player::load(int slot) {
  Diagnostics diagnostics;
  Result<> loaded =
      slots_.read(slot, diagnostics).and_then([&](const runtime::Save& read) { return session_.load(read); });
  for (const Error& warning : diagnostics.warnings()) shell_.warn(warning);
  if (!loaded)
    return shell_.tell({"saves.not_loaded"}, {{slots_.path(slot).string()}, loaded.error().cause, loaded.error().fix});
  if (!diagnostics.warnings().empty()) shell_.toast({"saves.from_backup"}, true);
  play_afresh();
}

void Player::save(int slot) {
  const Result<> written = write_slot(slot);
  if (!written) return shell_.tell({"saves.not_saved"}, written.error());
  shell_.close();
  shell_.toast({"saves.saved"});
}

Result<> Player::write_slot(int slot) {
  const render::Image picture = shell_.window().renderer().photograph(render::capture(session_.world()), 320, 180,
                                                                      shell_.window().render_settings());
  return slots_.write(slot, session_.save(), picture.to_png()).map([&] { saved_tick_ = session_.world().tick(); });
}

}  // namespace gambol::player
