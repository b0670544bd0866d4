#pragma once

#include <future>

#include "gambol/runtime/timeline.hpp"

namespace gambol::runtime {

/// Keeps a running game up to date with its files, and with the stock ones. A version with errors is never used.
class LiveEdit {
 public:
  enum class News : std::uint8_t {
    None,
    Reloaded,  ///< The session has another game and another world.
    Refused,   ///< See errors().
  };

  /// The timeline must outlive it.
  explicit LiveEdit(Timeline& timeline);

  /// Call it on each frame. It does not wait: another thread looks at the files a few times a second, and loads them.
  News poll(double elapsed_s);
  /// Waits until the files as they are now have been looked at.
  News check_now();
  /// For a world that has failed, as by an error in a script that did load: goes back one tick, and to the version
  /// before the last edit. False if there is none to try.
  bool fall_back();

  /// Why the files are not in use. Empty if they are.
  const std::vector<Error>& errors() const { return errors_; }
  /// The files of the last edit, from the folder of the game or of the stock.
  const std::vector<std::string>& changed() const { return changed_; }

 private:
  using Stamps = std::map<Path, std::pair<std::filesystem::file_time_type, std::uintmax_t>>;
  struct Look {
    Stamps stamps;
    std::vector<std::string> changed;
    std::optional<Game> game;
    Diagnostics diagnostics;
  };

  static Stamps stamp_files(const Path& game_folder);
  static Look look(const Game& running, const Stamps& known);
  News take(Look seen);

  Timeline& timeline_;
  Stamps stamps_;
  std::future<Look> looking_;
  double rested_s_ = 0.0;
  std::optional<Game> previous_;
  std::vector<Error> errors_;
  std::vector<std::string> changed_;
};

}  // namespace gambol::runtime
