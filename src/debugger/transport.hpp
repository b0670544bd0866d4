#pragma once

#include <functional>

#include "gambol/runtime/timeline.hpp"

namespace gambol::debugger {

using Moment = runtime::Timeline::Moment;

/// Decides how a timeline moves. What it is asked for waits until update(), so that no world is replaced while a frame
/// is being drawn.
class Transport {
 public:
  enum class Mode : std::uint8_t { Paused, Recorded, Live };

  /// `watching` is for a replay, which takes no input from the player until they take it over.
  Transport(runtime::Timeline& timeline, std::function<input::Commands()> take_input, bool watching);

  void pause();
  /// By the recorded input while there is any, and else by the player's.
  void play();
  /// By the player's input, from here.
  void take_over();
  /// Goes back to what it began with: a replay's input, or else the player's.
  void play_on();
  /// Plays the last ten seconds by the recorded input, and pauses. Until it is moved, they stay the same ten.
  void play_again();
  void seek(Moment moment);
  /// One forward from the last moment runs a new tick.
  void nudge(Moment moments);

  /// Whether the session has stopped or jumped. A long seek takes several calls.
  bool update();
  /// False if there is no tick to run.
  bool step();

  Mode mode() const { return target_ ? Mode::Paused : mode_; }
  /// Where it is, or is on its way to.
  Moment heading_for() const { return target_.value_or(timeline_.now()); }

  bool is_playing_again() const { return again_.has_value(); }
  /// Why the last seek could not be made.
  const std::optional<Error>& problem() const { return problem_; }
  const runtime::Timeline& timeline() const { return timeline_; }

  float speed = 1.0f;

 private:
  struct Span {
    Moment first, last;
  };

  void approach_target();

  runtime::Timeline& timeline_;
  std::function<input::Commands()> take_input_;
  bool watching_;
  Mode mode_;
  std::optional<Moment> target_;
  std::optional<Span> again_;
  bool owes_a_tick_ = false;
  bool stopped_ = false;
  std::optional<Error> problem_;
};

}  // namespace gambol::debugger
