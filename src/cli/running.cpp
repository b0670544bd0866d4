#include "running.hpp"

#include <fmt/format.h>

#include "gambol/anim/pose_jobs.hpp"
#include "gambol/player/pictures.hpp"
#include "gambol/player/window.hpp"
#include "gambol/runtime/logs.hpp"
#include "gambol/runtime/playtests.hpp"

namespace gambol::cli {
namespace {

std::optional<runtime::Session> begin_or_resume(const Options& options, Report& report) {
  const auto game = open_named_game(options.game, options, report);
  if (!game) return std::nullopt;
  if (options.load.empty()) return runtime::Session{*game, options.seed.value_or(default_seed), options.threads};
  Diagnostics diagnostics;
  auto session = runtime::read_save(options.load, diagnostics).and_then([&](const runtime::Save& save) {
    return runtime::Session::resume(*game, save, options.threads);
  });
  report.add(diagnostics);
  if (!report.accept(session, options.load)) return std::nullopt;
  return std::move(*session);
}

}  // namespace

std::optional<runtime::Game> open_named_game(const std::string& name_or_path, const Options& options, Report& report) {
  const auto folder = runtime::find_game(name_or_path);
  if (!report.accept(folder)) return std::nullopt;
  Diagnostics diagnostics;
  auto game = runtime::open_game(*folder, diagnostics, options.mechanics.make_registry());
  report.add(diagnostics);
  return game;
}

std::optional<runtime::Game> check_game(const Path& folder, const Options& options, Diagnostics& diagnostics) {
  auto game = runtime::open_game(folder, diagnostics, options.mechanics.make_registry());
  runtime::check_playtests(folder, diagnostics);
  if (!diagnostics.errors().empty()) return std::nullopt;
  return game;
}

std::optional<runtime::Session> begin_session(const Options& options, Report& report) {
  auto session = begin_or_resume(options, report);
  if (!session || options.room.empty() || options.room == session->world().room().name) return session;
  // By the usual journey, so that a companion comes along.
  if (!report.accept(session->world().travel(options.room, world::default_spawn), options.game)) return std::nullopt;
  return session;
}

Observer::Observer(const Options& options, Report& report) : options_(options), report_(report) {
  open(events_, options.events);
  open(trace_, options.trace);
}

void Observer::open(std::ofstream& stream, const Path& path) {
  if (path.empty()) return;
  ready_ = report_.accept(write_bytes(path, "")) && ready_;
  stream.open(path, std::ios::binary);
}

void Observer::after_tick(const world::World& world) {
  filmstrip_.after_tick(world);
  if (events_.is_open()) events_ << runtime::event_lines(world);
  if (trace_.is_open()) trace_ << runtime::trace_line(world);
  for (const world::Event& event : world.events()) {
    const auto* text = event.fields["text"].as<std::string>();
    if (event.type == "printed" && text != nullptr) report_.remark(Error{event.fields.origin(), *text}.text());
  }
}

void Observer::finish(const world::World& world) {
  for (const auto& [stream, path] : {std::pair{&events_, options_.events}, {&trace_, options_.trace}}) {
    if (stream->is_open() && !stream->flush()) report_.error({{path}, "cannot write the file", "check the free space"});
  }
  if (const auto& failure = world.failure()) report_.error(*failure);
  if (!options_.screenshot.empty()) write_screenshot(world, options_.screenshot, report_);

  filmstrip_.write(world, report_);

  const std::string hash = hash_text(world.hash());
  const std::string outcome{enum_names(world.outcome())[static_cast<std::size_t>(world.outcome())]};
  report_.set("tick", world.tick());
  report_.set("hash", hash);
  report_.set("outcome", outcome);
  report_.set("simd", anim::simd_target_in_use());
  report_.set("threads_used", world.workers().threads_used());
  report_.say(fmt::format("tick {}, hash {}, {}", world.tick(), hash, outcome));
}

bool write_screenshot(const world::World& world, const Path& path, Report& report) {
  const auto window = player::Window::open_off_screen();
  return report.accept(window, path.string()) &&
         report.accept(write_bytes(path, player::screenshot((*window)->renderer(), world, 1280, 720).to_png()));
}

}  // namespace gambol::cli
