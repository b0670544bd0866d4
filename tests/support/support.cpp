#include "support/support.hpp"

#include <cstdlib>
#include <sstream>

#include <fmt/format.h>
#include <nlohmann/json.hpp>
#include <sys/wait.h>

#include "gambol/core/desktop.hpp"
#include "gambol/runtime/playtests.hpp"

namespace gambol::test {

const std::string flat_level = R"([[marker]]
name = "spawn"
[[box]]
name = "floor"
position = [0, -1, 0]
size_m = [200, 1, 200]
)";

/// Nothing can be written there, so no test leaves tiles in the user's cache, or finds those of another.
[[maybe_unused]] const int no_cache = ::setenv("XDG_CACHE_HOME", "/dev/null", 1);

Json Output::json() const { return Json::parse(out); }

Folder::Folder(const Files& files) {
  std::string name = (std::filesystem::temp_directory_path() / "gambol é XXXXXX").string();
  if (::mkdtemp(name.data()) == nullptr) throw std::runtime_error{"cannot make a temporary folder"};
  path_ = name;
  write(files);
}

Folder::~Folder() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

void Folder::write(const Files& files) const {
  for (const auto& [name, text] : files) ASSERT_TRUE(write_bytes(path_ / name, text)) << name;
}

std::string Folder::read(const Path& relative) const { return read_bytes(path_ / relative).value_or(""); }

std::vector<Json> Folder::read_json_lines(const Path& relative) const {
  std::vector<Json> lines;
  std::istringstream text{read(relative)};
  for (std::string line; std::getline(text, line);) lines.push_back(Json::parse(line));
  return lines;
}

std::string quote(const Path& path) {
  std::string quoted = "'";
  for (const char letter : path.string()) quoted += letter == '\'' ? "'\\''" : std::string{letter};
  return quoted + "'";
}

Output Folder::shell(const std::string& command) const {
  const std::string line = fmt::format(
      "cd {} && unset DISPLAY WAYLAND_DISPLAY && PATH={}:$PATH XDG_DATA_HOME=$PWD/.data bash -c {} >.out 2>.err",
      quote(path_), quote(program_path().parent_path()), quote(command));
  const int status = std::system(line.c_str());
  return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, read(".out"), read(".err")};
}

TestGame::TestGame(const Files& files) : Folder(Files{{"game.toml", ""}}) {
  if (std::ranges::none_of(files, [](const auto& file) { return file.first.starts_with("levels/main."); }))
    write({{"levels/main.toml", flat_level}});
  write(files);
}

Files TestGame::with_level(const std::string& entries, Files files) {
  files["levels/main.toml"] = flat_level + entries;
  return files;
}

std::string TestGame::shorten(const Error& error) const {
  const std::string text = error.text();
  return text.starts_with(path().string()) ? text.substr(path().string().size() + 1) : text;
}

std::vector<std::string> TestGame::errors() const {
  Diagnostics diagnostics;
  runtime::open_game(path(), diagnostics);
  std::vector<std::string> lines;
  for (const Error& error : diagnostics.errors()) lines.push_back(shorten(error));
  return lines;
}

std::vector<std::string> TestGame::warnings() const {
  Diagnostics diagnostics;
  runtime::open_game(path(), diagnostics);
  std::vector<std::string> lines;
  for (const Error& warning : diagnostics.warnings()) lines.push_back(shorten(warning));
  return lines;
}

runtime::Game TestGame::open() const {
  Diagnostics diagnostics;
  if (auto game = runtime::open_game(path(), diagnostics)) return std::move(*game);
  throw std::runtime_error{diagnostics.errors().front().text()};
}

std::string TestGame::play(const std::string& lua, const std::string& name) const {
  write({{"playtests/" + name + ".lua", lua}});
  runtime::Session session = begin();
  const auto failure = runtime::run_playtest(session, name).failure;
  return failure ? shorten(*failure) : "";
}

runtime::Session begin_test_game(const std::string& name, std::uint64_t seed) {
  Diagnostics diagnostics;
  auto game = runtime::open_game(source_path("tests/games") / name, diagnostics);
  if (!game) throw std::runtime_error{diagnostics.errors().front().text()};
  EXPECT_THAT(diagnostics.warnings(), IsEmpty());
  return {std::move(*game), seed};
}

void expect_pass_with_restores(runtime::Session session, const std::string& playtest, int every_ticks) {
  world::World& original = session.world();
  std::unique_ptr<world::World> copy;
  std::optional<std::int64_t> diverged_at;
  const auto follow = [&] {
    if (copy && copy->tick() + 1 == original.tick()) {
      copy->step(original.commands());
      if (!diverged_at && copy->hash() != original.hash()) diverged_at = original.tick();
    }
    if (original.tick() % every_ticks == 1)
      copy = world::World::restore(session.game().def, original.snapshot()).value();
  };
  const auto failure = runtime::run_playtest(session, playtest, follow).failure;
  EXPECT_EQ(failure ? failure->text() : "", "");
  EXPECT_EQ(diverged_at, std::nullopt);
}

void step(runtime::Session& session, int ticks, const input::Commands& commands) {
  for (int tick = 0; tick < ticks; ++tick) session.step(commands);
}

runtime::Session reload(runtime::Session& session) {
  const Folder folder;
  Diagnostics diagnostics;
  auto resumed =
      runtime::write_save(folder.path() / "save", session.save())
          .and_then([&] { return runtime::read_save(folder.path() / "save", diagnostics); })
          .and_then([&](const runtime::Save& save) { return runtime::Session::resume(session.game(), save); });
  if (!resumed) throw std::runtime_error{resumed.error().text()};
  return std::move(*resumed);
}

}  // namespace gambol::test
