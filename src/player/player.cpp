#include "gambol/player/player.hpp"

#include "gambol/player/pictures.hpp"
#include "gambol/world/toggles.hpp"
#include "pages.hpp"

namespace gambol::player {

Player::Player(Window& window, runtime::Session& session, PlayOptions options)
    : session_(session),
      options_(std::move(options)),
      shell_(window, session.game().def, title_text(*session.game().def), options_.warn),
      hud_(window.renderer()),
      slots_(*session.game().def) {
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
  if (state_ == State::Playing && (polled.pause || shell_.window().interrupted())) {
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

bool Player::step() {
  const world::World& world = session_.world();
  session_.step(world::hold_toggles(world, shell_.held_controls(), shell_.mapper().take(world::tick_s)));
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
  if (!playback_->advance(elapsed_s)) {
    state_ = State::Quit;
  } else if (ticks_since_outcome_ > world::to_ticks(hud::def_of<hud::Menus>(shell_.game()).ending_delay_s)) {
    open_ending();
  }
}

void Player::draw(float elapsed_s) {
  ui::Kit& kit = shell_.begin_frame();
  shell_.window().rumble(state_ == State::Playing ? playback_->rumble() : input::Motors{}, shell_.mapper());
  if (state_ == State::Title && title_picture_) {
    kit.canvas().fill({{}, kit.canvas().size()}, kit.palette().panel);
    kit.canvas().picture({{}, kit.canvas().size()}, title_picture_);
    return shell_.show(nullptr, elapsed_s);
  }
  if (state_ == State::Title) {
    const render::Frame frame =
        title_frame(*title_world_, title_age_s_ += elapsed_s, kit.canvas().size().x / kit.canvas().size().y);
    return shell_.show(&frame, elapsed_s);
  }
  playback_->set_shake_scale(shell_.settings().shake);
  const render::Frame frame = playback_->frame(shell_.mapper());
  if (state_ == State::Playing) hud_.draw(kit, session_.world(), frame);
  shell_.show(&frame, elapsed_s);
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
