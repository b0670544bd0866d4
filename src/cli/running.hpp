#pragma once

#include <fstream>

#include "commands.hpp"
#include "filmstrip.hpp"
#include "gambol/runtime/session.hpp"
#include "report.hpp"

/// What the commands that run a game have in common. Each function reports its own errors.
namespace gambol::cli {

std::optional<runtime::Game> open_named_game(const std::string& name_or_path, const Options& options, Report& report);

/// All that `gambol check` does, but report. Nothing if there is any error.
std::optional<runtime::Game> check_game(const Path& folder, const Options& options, Diagnostics& diagnostics);

/// A new game, or the one that `--load` names.
std::optional<runtime::Session> begin_session(const Options& options, Report& report);

/// Writes what `--events`, `--trace`, `--screenshot` and `--filmstrip` ask for, and passes on what scripts print.
class Observer {
 public:
  Observer(const Options& options, Report& report);

  /// False if a file could not be opened.
  bool ready() const { return ready_; }
  void after_tick(const world::World& world);
  /// Reports how the run ended.
  void finish(const world::World& world);

 private:
  void open(std::ofstream& stream, const Path& path);

  const Options& options_;
  Report& report_;
  std::ofstream events_, trace_;
  Filmstrip filmstrip_{options_.filmstrip};
  bool ready_ = true;
};

bool write_screenshot(const world::World& world, const Path& path, Report& report);

}  // namespace gambol::cli
