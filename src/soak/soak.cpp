#include "gambol/soak/soak.hpp"

#include <algorithm>

#include "gambol/runtime/playtests.hpp"
#include "map.hpp"
#include "outing.hpp"
#include "watch.hpp"

namespace gambol::soak {
namespace {

using world::ticks_per_second;

constexpr std::int64_t outing_ticks = 60 * ticks_per_second;
constexpr std::size_t outings_a_round = 16;  // Not the number of cores, which must change no result.
constexpr std::int64_t walkthrough_save_ticks = 8 * ticks_per_second;
constexpr std::size_t most_starts_a_room = 64;
constexpr int most_repeats = 40;

class Soak {
 public:
  Soak(Ground ground, const SoakSettings& settings)
      : ground_(std::move(ground)), settings_(settings), random_(settings.seed) {}

  SoakResult run() {
    gather_starts();
    const auto is_rife = [](const Failure& failure) { return failure.count >= most_repeats; };
    while (result_.ticks < settings_.ticks && std::ranges::none_of(result_.failures, is_rife)) {
      const std::vector<Outing> outings = plan_round();
      std::vector<Journal> journals = go_on(outings, ground_);
      for (std::size_t i = 0; i < outings.size(); ++i) take_in(outings[i], std::move(journals[i]));
      if (settings_.progress) settings_.progress(result_.ticks);
    }
    draw_maps();
    return std::move(result_);
  }

 private:
  /// No bot would get past a puzzle by chance, so they also set out from all along the walkthrough.
  void gather_starts() {
    runtime::Session session{ground_.game, settings_.seed};
    add_start(session.save());
    if (std::ranges::count(runtime::playtest_names(ground_.game.folder), "walkthrough") == 0) return;
    runtime::run_playtest(session, "walkthrough", [&] {
      const world::World& world = session.world();
      if (world.tick() % walkthrough_save_ticks == 0 && world.outcome() == world::Outcome::Playing && !world.failure())
        add_start(session.save());
    });
  }

  void add_start(runtime::Save save) {
    std::vector<runtime::Save>& saves = starts_[save.summary.room];
    save.checkpoint = {};
    if (saves.size() < most_starts_a_room) return saves.push_back(std::move(save));
    saves[any_of(saves.size())] = std::move(save);
  }

  std::size_t any_of(std::size_t count) {
    return static_cast<std::size_t>(random_.integer(0, static_cast<std::int64_t>(count) - 1));
  }

  /// The rooms take turns.
  std::vector<Outing> plan_round() {
    std::vector<Outing> outings;
    for (std::int64_t left = settings_.ticks - result_.ticks; left > 0 && outings.size() < outings_a_round;
         left -= outing_ticks) {
      const auto& saves = std::next(starts_.begin(), result_.outings++ % std::ssize(starts_))->second;
      outings.push_back({saves[any_of(saves.size())], random_.bits(), std::min(left, outing_ticks)});
    }
    return outings;
  }

  void take_in(const Outing& outing, Journal journal) {
    result_.ticks += journal.ticks;
    bool broke_new_ground = false;
    for (const auto& [room, positions] : journal.tracks) {
      for (const Vec3& position : positions) {
        broke_new_ground = ground_.footfall.add(room, position) || broke_new_ground;
        trails_[room].push_back(position);
      }
    }
    for (runtime::Save& save : journal.saves) {
      if (broke_new_ground || random_.chance(0.25)) add_start(std::move(save));
    }
    if (!journal.fault) return;
    for (Failure& known : result_.failures) {
      if (known.fault.is_like(*journal.fault)) return void(++known.count);
    }
    if (journal.replay) journal = shrink(outing, std::move(journal), ground_);
    result_.failures.push_back({*journal.fault, 1, std::move(journal.replay), journal.ticks});
  }

  void draw_maps() {
    for (const auto& [room, saves] : starts_) {
      const auto world = world::World::restore(ground_.game.def, saves.front().snapshot);
      if (world && trails_.contains(room)) result_.maps.push_back(draw_map(**world, trails_[room], result_.failures));
    }
  }

  Ground ground_;
  const SoakSettings& settings_;
  Random random_;
  NameMap<std::vector<runtime::Save>> starts_;  // These two are by room.
  NameMap<std::vector<Vec3>> trails_;
  SoakResult result_;
};

}  // namespace

Result<SoakResult> run_soak(const runtime::Game& game, const SoakSettings& settings) {
  return read_invariants(game.folder).map([&](world::LoadedFile invariants) {
    return Soak{{game, std::move(invariants), settings.processes}, settings}.run();
  });
}

}  // namespace gambol::soak
