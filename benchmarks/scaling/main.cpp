// How the cost of reading a game grows with its size. Each kind of input is timed at one size and at ten times that.

#include <functional>
#include <map>

#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include "gambol/core/archive.hpp"
#include "gambol/runtime/session.hpp"

namespace gambol {
namespace {

using Files = std::map<std::string, std::string>;

constexpr const char* floor_level = "[[marker]]\nname = 'spawn'\n[[box]]\nposition = [0, -1, 0]\nsize_m = [8, 1, 8]\n";

/// `pattern` once for each number below `count`. {0} is the number, {1} the next, and {2} and {3} a place on a grid.
std::string repeated(std::int64_t count, std::string_view pattern) {
  std::string text;
  for (std::int64_t i = 0; i < count; ++i)
    text += fmt::format(fmt::runtime(pattern), i, i + 1, i % 300 * 3 + 9, i / 300 * 3);
  return text;
}

Files blocks(std::int64_t count) {
  return {{"levels/main.toml", floor_level + repeated(count, "[[box]]\nname = 'b{0}'\nposition = [{2}, 0, {3}]\n")}};
}

Files wired_relays(std::int64_t count) {
  return {{"levels/main.toml",
           floor_level + repeated(count, "[[prop]]\nprefab = 'relay'\nname = 'r{1}'\nswitch.inputs = ['r{0}']\n") +
               "[[prop]]\nprefab = 'lever'\nname = 'r0'\nposition = [2, 0, 2]\n"}};
}

Files prefabs(std::int64_t count) {
  Files files;
  for (std::int64_t i = 0; i < count; ++i) files[fmt::format("prefabs/p{}.toml", i)] = "inherits = 'crate'\n";
  return files;
}

Files rooms(std::int64_t count) {
  Files files{{"game.toml", "start_room = 'main'"}};
  for (std::int64_t i = 0; i < count; ++i) files[fmt::format("levels/r{}.toml", i)] = floor_level;
  return files;
}

Files text_keys(std::int64_t count) { return {{"text/en.toml", repeated(count, "line{0} = 'Some words, {0}.'\n")}}; }

Files cue_lines(std::int64_t count) {
  return {{"cues/a.cue", repeated(count / 2, "== part{0} ==\nsay These are some words, {0}.\n")},
          {"levels/main.toml",
           std::string{floor_level} + "[[prop]]\nprefab = 'npc'\ncues.file = 'a'\nposition = [2, 0, 2]\n"}};
}

Files lua_lines(std::int64_t count) {
  return {{"game.toml", "script = 'a.lua'"},
          {"a.lua", "local t = {}\n" + repeated(count, "function t.f{0}() return {1} end\n") + "return t"}};
}

Files gltf_nodes(std::int64_t count) {
  return {{"levels/main.gltf", R"({"asset": {"version": "2.0"}, "nodes": [)" +
                                   repeated(count, R"({{"name": "n{0}", "children": [{1}]}},)") + "{}]}"}};
}

Files misspelt_names(std::int64_t count) {
  return {{"levels/main.toml",
           floor_level + repeated(count, "[[prop]]\nprefab = 'relay'\nname = 'r{0}'\nswitch.inputs = ['q{0}']\n")}};
}

/// Opens the game; and if it is sound, begins it, saves it and loads the save.
void open_and_save(benchmark::State& state, Files (*make)(std::int64_t)) {
  const Path folder = std::filesystem::temp_directory_path() / "gambol-scaling-benchmark";
  std::filesystem::remove_all(folder);
  Files files = make(state.range());
  files.insert({{"game.toml", ""}, {"levels/main.toml", floor_level}});
  for (const auto& [name, text] : files) {
    if (!write_bytes(folder / name, text)) return state.SkipWithError("cannot write the game");
  }
  for ([[maybe_unused]] auto round : state) {
    Diagnostics diagnostics;
    const auto game = runtime::open_game(folder, diagnostics);
    state.counters["errors"] = static_cast<double>(diagnostics.errors().size());
    if (!game) continue;
    runtime::Session session{*game, 1};
    const std::string bytes = pack_archive({"save"}, session.save().snapshot);
    if (!session.world().load(unpack_archive({"save"}, bytes, {}).value())) state.SkipWithError("cannot load the save");
  }
  std::filesystem::remove_all(folder);
}

}  // namespace
}  // namespace gambol

int main(int count, char** words) {
  using namespace gambol;
  const auto add = [](const char* name, Files (*make)(std::int64_t), std::int64_t size) {
    // NOLINTNEXTLINE(clang-analyzer-cplusplus.NewDeleteLeaks): the library owns it.
    benchmark::RegisterBenchmark(name, open_and_save, make)
        ->Arg(size)
        ->Arg(10 * size)
        ->Iterations(1)
        ->MeasureProcessCPUTime()
        ->Unit(benchmark::kMillisecond);
  };
  add("blocks", blocks, 9000);
  add("wired_relays", wired_relays, 5000);
  add("prefabs", prefabs, 1000);
  add("rooms", rooms, 1000);
  add("text_keys", text_keys, 20'000);
  add("cue_lines", cue_lines, 5000);
  add("lua_lines", lua_lines, 10'000);
  add("gltf_nodes", gltf_nodes, 9000);
  add("misspelt_names", misspelt_names, 2000);
  benchmark::Initialize(&count, words);
  benchmark::RunSpecifiedBenchmarks();
}
