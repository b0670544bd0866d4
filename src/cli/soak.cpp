#include "gambol/soak/soak.hpp"

#include <fmt/format.h>

#include "gambol/core/desktop.hpp"
#include "gambol/render/image.hpp"
#include "running.hpp"

namespace gambol::cli {
namespace {

constexpr double ticks_a_minute = 60.0 * world::ticks_per_second;

/// Writes its replay, tells the user, and returns it as JSON has it.
Value report_failure(const soak::Failure& failure, const Path& stem, const runtime::Game& game, Report& report) {
  const soak::Fault& fault = failure.fault;
  const std::string kind{enum_names(fault.kind)[static_cast<std::size_t>(fault.kind)]};
  const std::string replay = fmt::format("{}_{}.replay", stem.string(), kind);
  const bool written = failure.replay && report.accept(runtime::write_replay(replay, *failure.replay, game.folder));
  Error error = fault.error;
  if (error.where.file.empty() && written) error.where.file = replay;
  error.cause += fmt::format(" (room '{}', near {:.1f}, {:.1f}, {:.1f})", fault.room, fault.position.x,
                             fault.position.y, fault.position.z);
  report.error(error);
  if (written)
    report.say(fmt::format("{}: {} ticks; met on {} of the outings", replay, failure.replay_ticks, failure.count));
  return Value::table({{"kind", kind},
                       {"message", fault.error.text()},
                       {"room", fault.room},
                       {"position", fault.position},
                       {"tick", fault.tick},
                       {"count", failure.count},
                       {"replay", written ? Value{replay} : Value{}},
                       {"replay_ticks", failure.replay_ticks}});
}

}  // namespace

void soak_command(const Options& options, Report& report) {
  const auto game = open_named_game(options.game, options, report);
  if (!game) return;
  const std::int64_t ticks = std::llround(options.minutes * ticks_a_minute);
  const auto result = soak::run_soak(
      *game, {ticks, options.seed.value_or(default_seed), options.threads, [&](std::int64_t played) {
                report.progress("second", played / world::ticks_per_second, ticks / world::ticks_per_second);
              }});
  if (!report.accept(result)) return;

  const Path folder{options.out.empty() ? "gambol-soak" : options.out};
  Value::List failures;
  for (const soak::Failure& failure : result->failures)
    failures.push_back(report_failure(failure, folder / std::to_string(failures.size() + 1), *game, report));
  Value::List maps;
  for (const auto& [room, side_px, pixels] : result->maps) {
    const Path path = folder / (safe_file_name(room) + ".png");
    if (report.accept(write_bytes(path, render::Image{side_px, side_px, pixels}.to_png())))
      maps.emplace_back(path.string());
  }
  const double minutes = static_cast<double>(result->ticks) / ticks_a_minute;
  report.say(fmt::format("minutes: {:.1f}, outings: {}, rooms: {}, failures: {}. The maps are in {}", minutes,
                         result->outings, maps.size(), failures.size(), folder.string()));
  report.set("minutes", minutes);
  report.set("failures", std::move(failures));
  report.set("maps", std::move(maps));
}

}  // namespace gambol::cli
