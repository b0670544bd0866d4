#include "gambol/player/play.hpp"

#include <future>

#include <fmt/format.h>

#include "gambol/core/process.hpp"
#include "gambol/player/launcher.hpp"
#include "gambol/player/player.hpp"
#include "gambol/runtime/playtests.hpp"
#include "gambol/runtime/slots.hpp"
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

/// One run of `gambol play`.
class Sitting {
 public:
  Sitting(const Options& options, runtime::Session session, Report& report)
      : options_(options), report_(report), observer_(options, report), session_(std::move(session)) {}

  void run(Result<std::unique_ptr<player::Window>> window, bool with_launcher) {
    if (!begin_recording()) return;
    const CrashGuard guard{[this](std::string_view cause) { leave_crash_replay(cause); }};
    const std::string& title = session_.game().def->title;
    if (window) (*window)->reveal(with_launcher || title.empty() ? "Gambol" : title);
    if (!window) {
      report_.warning(window.error());
      play_off_screen(session_, report_, observer_);
    } else if (with_launcher) {
      launch_games(**window);
    } else {
      play(**window, false);
    }
    if (window) window->reset();  // A screenshot opens one of its own.
    write_recording();
    observer_.finish(session_.world());
  }

 private:
  /// It is better to learn that it cannot be written now than after an hour's play.
  bool begin_recording() {
    session_.begin_recording();
    return write_recording();
  }

  void leave_crash_replay(std::string_view cause) {
    const Path path = options_.record.empty() ? runtime::user_folder(session_.game().def->id) / "crash.replay"
                                              : Path{options_.record};
    if (report_.accept(runtime::write_replay(path, session_.unchecked_replay(), session_.game().folder)))
      report_.error({{path.string()},
                     fmt::format("Gambol crashed ({})", cause),
                     "this replay leads up to it, so send it with a report"});
  }

  bool write_recording() {
    return options_.record.empty() ||
           report_.accept(runtime::write_replay(options_.record, session_.replay(), session_.game().folder));
  }

  /// True if the user asks for the launcher.
  bool play(player::Window& window, bool from_launcher) {
    player::Player player{window,
                          session_,
                          {.title = !options_.no_title && options_.load.empty() && options_.room.empty(),
                           .launcher = from_launcher,
                           .debugger = !options_.no_debugger,
                           .after_tick = [this] { observer_.after_tick(session_.world()); },
                           .warn = warn_}};
    player::run_frames([&](double elapsed_s) { return player.run_frame(elapsed_s); });
    return player.state() == player::Player::State::BackToLauncher;
  }

  void launch_games(player::Window& window) {
    // The template has changed nothing of the stock look, as any of the games may have.
    const auto look = open_named_game((runtime::content_root() / "stock" / "template").string(), options_, report_);
    std::vector<runtime::Game> games;
    for (const std::string& name : runtime::bundled_games()) {
      if (auto game = open_named_game(name, options_, report_)) games.push_back(std::move(*game));
    }
    if (!look) return;
    for (auto chosen = choose(window, *look, games, 0); chosen; chosen = choose(window, *look, games, *chosen)) {
      session_ = runtime::Session{games[*chosen], options_.seed.value_or(default_seed), options_.threads};
      if (!begin_recording() || !play(window, true)) return;
    }
  }

  std::optional<int> choose(player::Window& window, const runtime::Game& look, std::span<const runtime::Game> games,
                            int focus) const {
    player::Launcher launcher{window, look, games, warn_, focus};
    player::run_frames([&](double elapsed_s) { return launcher.run_frame(elapsed_s); });
    return launcher.chosen();
  }

  const Options& options_;
  Report& report_;
  Observer observer_;
  runtime::Session session_;
  player::Warn warn_ = [this](const Error& warning) { report_.warning(warning); };
};

}  // namespace

void play_command(const Options& options, Report& report) {
  player::catch_stop_signals();
  const std::vector<std::string> bundled = runtime::bundled_games();
  Options chosen = options;
  if (chosen.game.empty()) chosen.game = bundled.empty() ? "." : bundled.front();
  auto loading = std::async(std::launch::async, [&] { return begin_session(chosen, report); });
  auto window = player::Window::open_hidden();
  auto session = loading.get();
  if (!session) return;
  const bool with_launcher = options.game.empty() && !bundled.empty() && !options.no_title && options.load.empty();
  Sitting{chosen, std::move(*session), report}.run(std::move(window), with_launcher);
}

}  // namespace gambol::cli
