#include "outing.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "gambol/core/archive.hpp"
#include "gambol/core/process.hpp"
#include "watch.hpp"

namespace gambol::soak {
namespace {

using world::ticks_per_second;

constexpr ArchiveFormat journal_format{"journal"};
constexpr std::int64_t track_every_ticks = 6;
constexpr std::int64_t afterlife_ticks = 3 * ticks_per_second;

Error crash_error(std::string_view cause) {
  return {{}, fmt::format("the program crashed ({})", cause), "run the replay in a debugger"};
}

void add_to_track(const world::World& world, std::vector<Track>& tracks) {
  if (tracks.empty() || tracks.back().room != world.room().name) tracks.push_back({world.room().name});
  if (!world.alive(world.player())) return;
  const Vec3 position = world.transform(world.player()).position;
  if (glm::length(position) < world::level_extent.high) tracks.back().positions.push_back(position);
}

void play_out(const Outing& outing, const Ground& ground, runtime::Session& session, Watch& watch, Journal& journal) {
  world::World& world = session.world();
  Explorer explorer{outing.seed, ground.footfall};
  const bool explores = outing.input.empty();
  std::string saved_room = world.room().name;
  for (std::int64_t over_ticks = 0; journal.ticks < outing.ticks && over_ticks < afterlife_ticks;) {
    const input::Commands commands =
        explores ? explorer.next(world) : outing.input[static_cast<std::size_t>(journal.ticks)];
    ++journal.ticks;
    session.step(commands);
    if (world.tick() % track_every_ticks == 0) add_to_track(world, journal.tracks);
    journal.fault = watch.after_tick(commands);
    if (journal.fault) return;
    over_ticks += world.outcome() == world::Outcome::Playing ? 0 : 1;

    if (world.tick() % ticks_per_second != 0 || (explores && over_ticks > 0)) continue;
    const bool new_room = std::exchange(saved_room, world.room().name) != world.room().name;
    const bool last = journal.ticks + ticks_per_second > outing.ticks;
    if (explores ? new_room || last : std::ranges::count(outing.save_ticks, world.tick()) > 0)
      journal.saves.push_back(session.save());
  }
}

void go_on_one(const Outing& outing, const Ground& ground, const Reply& reply) {
  Journal journal;
  const auto send = [&] { reply(pack_archive(journal_format, to_value(journal))); };
  auto session = runtime::Session::resume(ground.game, outing.start);
  if (!session) {
    journal.fault = {FaultKind::Restore, "refused", session.error(), outing.start.summary.room};
    return send();
  }
  session->begin_recording();
  Watch watch{*session, ground.invariants, outing.seed};
  const CrashGuard guard{[&](std::string_view cause) {
    journal.fault = watch.fault(FaultKind::Crash, std::string{cause}, crash_error(cause), session->world().player());
    journal.replay = session->unchecked_replay();
    send();
  }};
  play_out(outing, ground, *session, watch, journal);
  if (journal.fault) journal.replay = session->replay();
  send();
}

}  // namespace

void Fault::visit_fields(FieldVisitor& visit) {
  visit("kind", kind);
  visit("subject", subject);
  visit("file", error.where.file);
  visit("line", error.where.line);
  visit("cause", error.cause);
  visit("fix", error.fix);
  visit("room", room);
  visit("position", position);
  visit("tick", tick);
}

std::vector<Journal> go_on(std::span<const Outing> outings, const Ground& ground) {
  const auto replies =
      run_apart(outings.size(), {.processes = ground.processes},
                [&](std::size_t index, const Reply& reply) { go_on_one(outings[index], ground, reply); });
  std::vector<Journal> journals(outings.size());
  for (std::size_t i = 0; i < outings.size(); ++i) {
    if (unpack_archive(journal_format, replies[i], {}).and_then([&](const Value& sent) {
          return from_value(sent, journals[i]);
        }))
      continue;
    journals[i] = {.fault = Fault{FaultKind::Crash,
                                  "silent",
                                  {{}, "a bot's process died, and left no word", "look for a lack of memory"},
                                  outings[i].start.summary.room}};
  }
  return journals;
}

}  // namespace gambol::soak
