#include "gambol/runtime/playtests.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "gambol/core/confinement.hpp"
#include "gambol/core/text.hpp"
#include "gambol/script/playtest.hpp"

namespace gambol::runtime {
namespace {

Result<world::LoadedFile> read_playtest(const Path& game_folder, const std::string& name) {
  const Path path = game_folder / "playtests" / (name + ".lua");
  if (const Result<> inside = require_inside(path, game_folder); !inside) return fail(inside.error());
  return read_text(path).map([&](std::string text) { return world::LoadedFile{path.string(), std::move(text)}; });
}

void offer_saves(script::Playtest& playtest, Session& session, std::optional<Save>& saved) {
  playtest.add_function("save_game", [&] {
    saved = session.save();
    return Result<>{};
  });
  playtest.add_function("load_game", [&] {
    return saved ? session.load(*saved) : fail({}, "this playtest has not saved yet", "call save_game() first");
  });
  playtest.add_function("retry", [&] { return session.retry(); });
}

Result<> play_through(Session& session, const std::string& name, const std::function<void()>& after_tick) {
  using script::Playtest;
  const auto source = read_playtest(session.game().folder, name);
  Playtest playtest{source.value_or(world::LoadedFile{}), session.world(),
                    name == "walkthrough" ? Playtest::SetUp::Forbidden : Playtest::SetUp::Allowed};
  std::optional<Save> saved;
  offer_saves(playtest, session, saved);
  playtest.offer_files([&](const std::string& file) -> Result<world::LoadedFile> {
    Result<world::LoadedFile> text = read_playtest(session.game().folder, file);
    if (!text) text.error().cause = fmt::format("playtests/{}.lua: {}", file, text.error().cause);
    return text;
  });
  auto next = playtest.next();
  session.begin_recording();  // Only now, so that the opening snapshot holds the set-up.
  if (!source) return fail(source.error());
  if (Result<> checked = Playtest::check(*source); !checked) return checked;
  for (; next; next = playtest.next()) {
    const std::optional<input::Commands>& commands = *next;
    if (!commands) return {};
    session.step(*commands);
    if (after_tick) after_tick();
    if (const auto& failure = session.world().failure()) return fail(*failure);
  }
  return fail(next.error());
}

std::string xml_text(std::string_view text) {
  std::string escaped;
  std::string valid = valid_utf8(text);
  for (const std::string_view barred : {"\xEF\xBF\xBE", "\xEF\xBF\xBF"}) {  // U+FFFE and U+FFFF.
    for (std::size_t at = 0; (at = valid.find(barred, at)) != std::string::npos;)
      valid.replace(at, barred.size(), "\uFFFD");
  }
  for (const char letter : valid) {
    if (std::string_view{"<>&\"'\n\t"}.find(letter) != std::string_view::npos) {
      escaped += fmt::format("&#{};", static_cast<int>(letter));
    } else {
      escaped += static_cast<unsigned char>(letter) < ' ' ? '?' : letter;  // XML has no way to write these.
    }
  }
  return escaped;
}

}  // namespace

std::vector<std::string> playtest_names(const Path& game_folder) {
  std::vector<std::string> names;
  std::error_code ignored;
  for (const auto& entry : std::filesystem::directory_iterator{game_folder / "playtests", ignored}) {
    const std::string name = entry.path().stem().string();
    if (entry.path().extension() == ".lua" && !name.starts_with('.')) names.push_back(name);
  }
  std::ranges::sort(names);
  return names;
}

void check_playtests(const Path& game_folder, Diagnostics& diagnostics) {
  for (const std::string& name : playtest_names(game_folder)) {
    if (const auto checked = read_playtest(game_folder, name).and_then(script::Playtest::check); !checked)
      diagnostics.error(checked.error());
  }
}

PlaytestResult run_playtest(Session& session, const std::string& name, const std::function<void()>& after_tick) {
  const Result<> played = play_through(session, name, after_tick);
  return {name, played ? std::nullopt : std::optional{played.error()}, session.world().tick()};
}

std::string junit_report(std::string_view suite, std::span<const PlaytestResult> results) {
  std::string xml = fmt::format(
      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n  <testsuite name=\"{}\" tests=\"{}\" "
      "failures=\"{}\">\n",
      xml_text(suite), results.size(),
      std::ranges::count_if(results, [](const PlaytestResult& result) { return result.failure.has_value(); }));
  for (const PlaytestResult& result : results) {
    xml += fmt::format(R"(    <testcase classname="{}" name="{}">)", xml_text(suite), xml_text(result.name));
    if (result.failure)
      xml += fmt::format(R"(<failure message="{}">{}</failure>)", xml_text(result.failure->message()),
                         xml_text(result.failure->text()));
    xml += "</testcase>\n";
  }
  return xml + "  </testsuite>\n</testsuites>\n";
}

}  // namespace gambol::runtime
