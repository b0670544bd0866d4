#include "bench.hpp"

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <random>

#include <fmt/format.h>

#include "gambol/content/game_loader.hpp"
#include "gambol/core/confinement.hpp"
#include "gambol/hud/reading.hpp"
#include "gambol/render/frame.hpp"
#include "gambol/runtime/bots.hpp"
#include "gambol/runtime/logs.hpp"
#include "gambol/sound/soundscape.hpp"

namespace gambol::fuzz {
namespace {

namespace fs = std::filesystem;

std::vector<Path> files_below(const Path& folder) {
  std::vector<Path> files;
  for (const auto& entry : fs::recursive_directory_iterator{folder}) {
    if (entry.is_regular_file()) files.push_back(entry.path());
  }
  std::ranges::sort(files);
  return files;
}

}  // namespace

Path in_source(const Path& relative) { return Path{GAMBOL_SOURCE_DIR} / relative; }

std::vector<std::string> samples(const Path& folder, std::string_view extension, std::size_t max_bytes) {
  std::vector<std::string> found;
  for (const Path& file : files_below(in_source(folder))) {
    if (file.extension() == extension && fs::file_size(file) <= max_bytes) found.push_back(read_bytes(file).value());
  }
  return found;
}

const std::vector<std::string>& game_names() {
  static const std::vector<std::string> names = [] {
    std::vector<std::string> found{std::string{workshop}};
    for (const char* folder : {"tests/games", "games"}) {
      for (const Path& file : files_below(in_source(folder))) {
        if (file.filename() == "game.toml") found.push_back(file.parent_path().lexically_relative(in_source("")));
      }
    }
    return found;
  }();
  return names;
}

const runtime::Game* game_named(std::string_view name) {
  static NameMap<runtime::Game> games;
  if (std::ranges::count(game_names(), name) == 0) return nullptr;
  if (const auto known = games.find(name); known != games.end()) return &known->second;
  const content::LoadedGame loaded =
      content::load_game(in_source(name), in_source("stock"), runtime::standard_registry());
  for (const Error& error : loaded.diagnostics.errors()) require(false, error.text());
  return &games.emplace(name, runtime::Game{in_source(name), loaded.def}).first->second;
}

Scratch::Scratch(const Files& files) {
  do {
    path_ = fs::temp_directory_path() / fmt::format("gambol-fuzz-{}", std::random_device{}());
  } while (!fs::create_directory(path_));
  for (const auto& [name, bytes] : files) {
    const Result<Path> inside = path_in_game(name);
    if (!inside) continue;
    std::error_code ignored;
    fs::create_directories((path_ / *inside).parent_path(), ignored);
    std::ofstream{path_ / *inside, std::ios::binary} << bytes;  // write_bytes() would wait for the disk.
  }
}

Scratch::~Scratch() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

Loaded load_workshop(const Files& changes) {
  Files files = changes;
  for (const Path& file : files_below(in_source(workshop)))
    files.emplace(file.lexically_relative(in_source(workshop)), read_bytes(file).value());
  const Scratch folder{files};
  const content::LoadedGame game = content::load_game(folder.path(), in_source("stock"), runtime::standard_registry());
  Loaded loaded{game.def};
  for (const Error& error : game.diagnostics.errors()) {
    require_helpful(error);
    require(!error.where.file.empty(), "an error names its file: " + error.text());
    loaded.blamed.push_back({Path{error.where.file}.lexically_relative(folder.path()), error.where.line});
  }
  return loaded;
}

void require(bool holds, std::string_view promise) {
  if (holds) return;
  fmt::print(stderr, "Broken promise: {}\n", promise);
  std::abort();
}

void require_helpful(const Error& error) {
  const bool has_fix = !error.fix.empty() || error.cause.find("; ") != std::string::npos;
  require(!error.cause.empty() && has_fix, "an error gives a cause and a fix: " + error.text());
}

void exercise(world::World& world, int ticks, const std::function<void(int tick)>& before_tick) {
  sound::Soundscape soundscape;
  render::Frame frame;
  for (int tick = 0; tick < ticks && !world.failure(); ++tick) {
    if (before_tick) before_tick(tick);
    world.step(runtime::bot_commands(runtime::Bot::Monkey, world.game().controls, 1, world.tick() + 1));
    soundscape.hear(world);
    runtime::event_lines(world);
    if (tick % 8 != 0) continue;
    frame = render::capture(world, std::move(frame));
    hud::read_hud(world);
  }
  if (world.failure()) require_helpful(*world.failure());
  runtime::trace_line(world);
  world.hash();
  world.snapshot();
}

}  // namespace gambol::fuzz
