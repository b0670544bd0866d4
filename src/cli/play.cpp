#include "gambol/player/play.hpp"

#include <fmt/format.h>

#include "gambol/runtime/playtests.hpp"
#include "running.hpp"

namespace gambol::cli {
namespace {

/// The next best thing to a window: the game's first playtest, and a picture of where it ends.
void play_off_screen(runtime::Session& session, Report& report, Observer& observer) {
  const std::vector<std::string> names = runtime::playtest_names(session.game().folder);
  std::string played = "drew the game";
  if (!names.empty() && session.world().tick() == 0) {
    const runtime::PlaytestResult result =
        runtime::run_playtest(session, names.front(), [&] { observer.after_tick(session.world()); });
    if (result.failure && !session.world().failure()) report.error(*result.failure);
    played = fmt::format("played the playtest '{}'", result.name);
  }
  std::error_code ignored;
  const Path picture = std::filesystem::absolute("gambol-screenshot.png", ignored);
  if (!write_screenshot(session.world(), picture, report)) return;
  report.say(fmt::format("With no window, Gambol {} off screen. The screenshot is {}", played, picture.string()));
  report.set("screenshot", picture.string());
}

}  // namespace

void play_command(const Options& options, Report& report) {
  player::catch_stop_signals();
  Options chosen = options;
  if (const auto bundled = runtime::bundled_games(); chosen.game.empty())
    chosen.game = bundled.empty() ? "." : bundled.front();
  auto session = begin_session(chosen, report);
  if (!session) return;
  Observer observer{chosen, report};
  const auto write_recording = [&] {
    return options.record.empty() ||
           report.accept(runtime::write_replay(options.record, session->replay(), session->game().folder));
  };
  if (!options.record.empty()) session->begin_recording();
  if (!write_recording()) return;  // Better to learn that it cannot be written now than after an hour's play.

  if (const auto window =
          player::Window::open(session->game().def->title.empty() ? "Gambol" : session->game().def->title)) {
    player::play(**window, *session, [&] { observer.after_tick(session->world()); });
  } else {
    report.warning(window.error());
    play_off_screen(*session, report, observer);
  }
  write_recording();
  observer.finish(session->world());
}

}  // namespace gambol::cli
