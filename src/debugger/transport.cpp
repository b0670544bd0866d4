#include "transport.hpp"

#include <algorithm>
#include <chrono>

namespace gambol::debugger {
namespace {

constexpr Moment again_moments = 10 * world::ticks_per_second;
/// For a part of a replay that has never been played. Between spells the window is drawn, and can be closed.
constexpr std::chrono::milliseconds seeking_spell{200};

}  // namespace

Transport::Transport(runtime::Timeline& timeline, std::function<input::Commands()> take_input, bool watching)
    : timeline_(timeline),
      take_input_(std::move(take_input)),
      watching_(watching),
      mode_(watching ? Mode::Recorded : Mode::Live) {}

void Transport::pause() {
  if (std::exchange(mode_, Mode::Paused) != Mode::Paused) stopped_ = true;
}

void Transport::play() {
  if (again_ && heading_for() >= again_->last) again_.reset();
  mode_ = heading_for() < timeline_.last() ? Mode::Recorded : watching_ ? Mode::Paused : Mode::Live;
}

void Transport::take_over() {
  again_.reset();
  problem_.reset();
  watching_ = false;
  mode_ = Mode::Live;
}

void Transport::play_on() {
  again_.reset();
  watching_ ? play() : take_over();
}

void Transport::play_again() {
  const Span span = again_.value_or(Span{heading_for() - again_moments, heading_for()});
  seek(span.first);
  again_ = span;
  mode_ = Mode::Recorded;
}

void Transport::seek(Moment moment) {
  pause();
  again_.reset();
  target_ = std::clamp(moment, timeline_.first(), timeline_.last());
}

void Transport::nudge(Moment moments) {
  owes_a_tick_ = moments == 1 && heading_for() == timeline_.last() && !watching_;
  seek(heading_for() + moments);
}

bool Transport::update() {
  timeline_.follow_session();
  const bool moves = target_.has_value();
  if (moves) approach_target();
  if (!target_ && std::exchange(owes_a_tick_, false)) timeline_.step(take_input_());
  return std::exchange(stopped_, false) || moves;
}

void Transport::approach_target() {
  const auto deadline = std::chrono::steady_clock::now() + seeking_spell;
  do {
    const Result<> sought = timeline_.seek(*target_, world::ticks_per_second);
    problem_ = sought
                   ? std::nullopt
                   : std::optional{Error{{}, "that moment cannot be shown: " + sought.error().cause, "undo the edit"}};
    if (problem_ || timeline_.now() >= *target_ || timeline_.session().world().failure()) target_.reset();
  } while (target_ && std::chrono::steady_clock::now() < deadline);
}

bool Transport::step() {
  if (mode() == Mode::Paused || timeline_.session().world().failure()) return false;
  if (mode_ == Mode::Live) {
    timeline_.step(take_input_());
    return true;
  }
  const bool stepped = (!again_ || timeline_.now() < again_->last) && timeline_.step_again();
  if (!stepped) pause();
  return stepped;
}

}  // namespace gambol::debugger
