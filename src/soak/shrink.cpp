#include "gambol/core/desktop.hpp"
#include "outing.hpp"

namespace gambol::soak {
namespace {

using world::ticks_per_second;

std::int64_t tick_of(const runtime::Save& save) {
  return static_cast<std::int64_t>(save.snapshot["tick"].number().value_or(0.0));
}

/// Tries smaller outings, and keeps each that meets the same fault.
class Shrinker {
 public:
  Shrinker(Outing outing, Journal journal, const Ground& ground)
      : best_(std::move(outing)), journal_(std::move(journal)), ground_(ground) {}

  /// Begins from a snapshot as near to the fault as will do.
  void cut_opening() {
    Outing probe = best_;
    for (const int lead_s : {1, 3, 6, 12, 24})
      probe.save_ticks.push_back((journal_.fault->tick / ticks_per_second - lead_s) * ticks_per_second);
    std::vector<runtime::Save> saves = go_on({&probe, 1}, ground_).front().saves;
    for (; !saves.empty(); saves.pop_back()) {
      Outing later = best_;
      later.start = saves.back();
      later.input.erase(later.input.begin(), later.input.begin() + (tick_of(later.start) - tick_of(best_.start)));
      if (keep_if_it_fails(std::move(later))) return;
    }
  }

  /// Takes away each control that plays no part.
  void strip_controls() {
    const input::ControlsDef& controls = ground_.game.def->controls;
    const auto strip = [&](input::ControlBits bits) {
      Outing plainer = best_;
      for (input::Commands& commands : plainer.input) commands = controls.without(bits, commands);
      return plainer.input == best_.input || keep_if_it_fails(std::move(plainer));
    };
    const input::ControlBits axes = controls.bits("move") | controls.bits("look") | controls.bits("zoom");
    if (!strip(controls.bits("all") & ~axes)) {
      for (const auto& [control, buttons] : controls.bindings) {
        if ((controls.bit(control) & axes) == 0) strip(controls.bit(control));
      }
    }
    for (const char* axis : {"zoom", "look", "move"}) strip(controls.bits(axis));
  }

  Journal take_journal() { return std::move(journal_); }

 private:
  bool keep_if_it_fails(Outing outing) {
    outing.ticks = std::ssize(outing.input);
    Journal journal = std::move(go_on({&outing, 1}, ground_).front());
    if (!journal.replay || !journal.fault->is_like(*journal_.fault)) return false;
    outing.input.resize(static_cast<std::size_t>(journal.ticks));
    best_ = std::move(outing);
    journal_ = std::move(journal);
    return true;
  }

  Outing best_;
  Journal journal_;
  const Ground& ground_;
};

}  // namespace

Journal shrink(Outing outing, Journal journal, const Ground& ground) {
  for (const auto& [ticks, commands] : journal.replay->parts.front().input)
    outing.input.insert(outing.input.end(), static_cast<std::size_t>(ticks), commands);
  outing.ticks = std::ssize(outing.input);
  Shrinker shrinker{std::move(outing), std::move(journal), ground};
  without_error_output([&] {  // Or a failed assertion would be printed for each try.
    shrinker.cut_opening();
    shrinker.strip_controls();
  });
  return shrinker.take_journal();
}

}  // namespace gambol::soak
