#include <algorithm>

#include "gambol/runtime/bots.hpp"
#include "running.hpp"

namespace gambol::cli {
void run_command(const Options& options, Report& report) {
  auto session = begin_session(options, report);
  if (!session) return;
  Observer observer{options, report};
  if (!observer.ready()) return;
  if (!options.record.empty()) session->begin_recording();

  const auto bots = enum_names(runtime::Bot{});
  const auto bot = static_cast<runtime::Bot>(std::ranges::find(bots, options.bot) - bots.begin());
  const world::World& world = session->world();
  for (std::int64_t done = 0; done < options.ticks && !world.failure(); ++done) {
    session->step(
        runtime::bot_commands(bot, world.game().controls, options.seed.value_or(session->seed()), world.tick() + 1));
    observer.after_tick(world);
    report.progress("tick", done, options.ticks);
  }
  if (!options.save.empty() && !world.failure()) report.accept(runtime::write_save(options.save, session->save()));
  if (!options.record.empty())
    report.accept(runtime::write_replay(options.record, session->replay(), session->game().folder));
  observer.finish(world);
}

}  // namespace gambol::cli
