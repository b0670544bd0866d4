#pragma once

#include <algorithm>
#include <map>
#include <numeric>
#include <set>
#include <string>

#include <gmock/gmock.h>
#include <nlohmann/json_fwd.hpp>

#include "gambol/runtime/session.hpp"

namespace gambol::test {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;
using Json = nlohmann::json;
using Files = std::map<std::string, std::string>;

inline Path source_path(const Path& relative) { return Path{GAMBOL_SOURCE_DIR} / relative; }
/// Third-party models, which lie beside the checkout if they are anywhere.
inline Path asset_path(const Path& relative) { return source_path("../shared/assets").lexically_normal() / relative; }

#define SKIP_WITHOUT_ASSETS() \
  if (!std::filesystem::exists(::gambol::test::asset_path(""))) GTEST_SKIP() << "there is no ../shared/assets folder"

#define EXPECT_CLOSE(seen, expected, tolerance)       \
  EXPECT_LE(glm::distance(seen, expected), tolerance) \
      << ::gambol::Value{seen}.describe() << " for " << ::gambol::Value{expected}.describe()

struct Output {
  int status = 0;
  std::string out, err;

  Json json() const;
};

/// A folder that lasts for one test. Its name has a space and an accent, as users' folders do.
class Folder {
 public:
  explicit Folder(const Files& files = {});
  ~Folder();
  Folder(const Folder&) = delete;
  Folder& operator=(const Folder&) = delete;

  const Path& path() const { return path_; }
  void write(const Files& files) const;
  std::string read(const Path& relative) const;
  std::vector<Json> read_json_lines(const Path& relative) const;

  /// Runs a shell command here, with no display, and with `gambol` on the path.
  Output shell(const std::string& command) const;
  Output gambol(const std::string& arguments) const { return shell("gambol " + arguments); }

 private:
  Path path_;
};

std::string quote(const Path& path);

/// A floor at height 0, and a spawn at the origin.
extern const std::string flat_level;

/// A game made of the given files. It has a game.toml and a flat levels/main.toml, unless they are among them.
class TestGame : public Folder {
 public:
  explicit TestGame(const Files& files = {});
  /// With more in its flat level.
  static Files with_level(const std::string& entries, Files files = {});

  /// Each error, or warning, as the command line would print it, with paths from the game's folder.
  std::vector<std::string> errors() const;
  std::vector<std::string> warnings() const;
  /// Throws if the game has errors.
  runtime::Game open() const;
  runtime::Session begin(std::uint64_t seed = 1) const { return {open(), seed}; }

  /// Runs a playtest. Gives its failure, or nothing if it passes.
  std::string play(const std::string& lua, const std::string& name = "test") const;
  std::string shorten(const Error& error) const;
};

/// One of tests/games/. It throws if that has errors, and expects no warnings.
runtime::Session begin_test_game(const std::string& name, std::uint64_t seed = 1);
/// Expects a playtest to pass, while a copy that is restored every few ticks runs alongside to show what a save misses.
void expect_pass_with_restores(runtime::Session session, const std::string& playtest, int every_ticks);

void step(runtime::Session& session, int ticks, const input::Commands& commands = {});
/// Another session, from a save of this one.
runtime::Session reload(runtime::Session& session);

}  // namespace gambol::test
