#include "gambol/runtime/timeline.hpp"

#include <algorithm>

#include "gambol/core/archive.hpp"
#include "gambol/core/text.hpp"
#include "rebind.hpp"

namespace gambol::runtime {
namespace {

constexpr ArchiveFormat keyframe_format{"keyframe", 1};

template <class Map>
auto at_or_before(Map& map, Timeline::Moment moment) {
  return std::prev(map.upper_bound(moment));
}

template <class Map>
void erase_after(Map& map, Timeline::Moment moment) {
  map.erase(map.upper_bound(moment), map.end());
}

}  // namespace

Result<Save> Timeline::Keyframe::unpack(const std::string& game_id) const {
  auto state = unpack_archive(keyframe_format, snapshot, {});
  auto retry = checkpoint ? unpack_archive(keyframe_format, *checkpoint, {}) : Value{};
  if (!state || !retry) return fail(state ? retry.error() : state.error());
  return Save{game_id, seed, std::move(*state), std::move(*retry)};
}

Timeline::Timeline(Session& session, std::size_t budget_bytes) : session_(session), budget_bytes_(budget_bytes) {
  session_.sync();
  seen_ = session_.counts();
  pack_checkpoint();
  keep_keyframe(false);
}

Timeline::Timeline(Session& session, const Replay& replay, std::size_t budget_bytes) : Timeline(session, budget_bytes) {
  for (const Replay::Part& part : replay.parts) {
    const std::int64_t first_tick = tick_of(part.snapshot);
    if (&part != &replay.parts.front())
      keyframes_[++last_] = {pack_archive(keyframe_format, part.snapshot), {}, session_.seed(), first_tick, 0, true};
    const Moment start = last_;
    for (const auto& [ticks, commands] : part.input) {
      input_[last_ + 1] = rebind(commands, replay.controls, session_.game().def->controls);
      last_ += ticks;
    }
    const auto is_within = [&](std::int64_t tick) { return tick > first_tick && tick - first_tick <= last_ - start; };
    for (const std::int64_t tick : part.sync_ticks) {
      if (is_within(tick)) syncs_.insert(start + tick - first_tick);
    }
    for (const auto& [tick, hash, player_position] : part.checks) {
      if (is_within(tick)) checks_[start + tick - first_tick] = hash;
    }
  }
}

void Timeline::follow_session() {
  const Session::Counts before = std::exchange(seen_, session_.counts());
  if (seen_.loads != before.loads) {
    forget_all_ahead();
    last_ = ++now_;
    pack_checkpoint();
    keep_keyframe(true);
  } else if (seen_.syncs != before.syncs && syncs_.insert(now_).second) {
    forget_results_ahead();
  }
}

void Timeline::step(const input::Commands& commands) {
  follow_session();
  if (session_.world().failure()) return;
  if (now_ < last_) forget_all_ahead();
  if (input_.empty() || input_.rbegin()->second != commands) input_[now_ + 1] = commands;
  ++last_;
  run(commands);
}

bool Timeline::step_again() {
  follow_session();
  if (now_ == last_ || session_.world().failure()) return false;
  const auto next = keyframes_.find(now_ + 1);
  if (next == keyframes_.end() || !next->second.loaded) {
    run(at_or_before(input_, now_ + 1)->second);
    return true;
  }
  const Result<> loaded =
      next->second.unpack(session_.game().def->id).and_then([&](const Save& save) { return session_.load(save); });
  if (loaded) {
    arrive(next->first, next->second);
  } else {
    session_.world().fail(loaded.error());
  }
  return loaded.has_value();
}

Result<> Timeline::seek(Moment moment, std::int64_t most_ticks) {
  follow_session();
  moment = std::clamp(moment, first(), last_);
  const auto& [start, keyframe] = *at_or_before(keyframes_, moment);
  if (now_ < start || now_ > moment || session_.world().failure()) {
    const Result<> restored = keyframe.unpack(session_.game().def->id).and_then([&](const Save& save) {
      return session_.rewind(session_.game(), save);
    });
    if (!restored) return fail(restored.error());
    arrive(start, keyframe);
  }
  for (std::int64_t done = 0; done < most_ticks && now_ < moment && step_again();) ++done;
  return {};
}

Result<> Timeline::reload(Game game) {
  follow_session();
  while (session_.world().failure() && now_ > first()) {
    if (auto sought = seek(now_ - 1); !sought) return sought;
  }
  const std::vector<std::string> old_controls = keys_of(session_.game().def->controls.bindings);
  if (auto moved = session_.rewind(std::move(game), session_.save()); !moved) return moved;
  seen_ = session_.counts();
  if (const input::ControlsDef& controls = session_.game().def->controls; keys_of(controls.bindings) != old_controls) {
    for (auto& [moment, commands] : input_) commands = rebind(commands, old_controls, controls);
  }
  checks_.clear();
  syncs_.insert(now_);
  edits_.insert(now_);
  forget_results_ahead();
  keep_keyframe(keyframes_.contains(now_) && keyframes_.at(now_).loaded);
  return {};
}

void Timeline::run(const input::Commands& commands) {
  session_.step(commands);
  ++now_;
  if (session_.reached_checkpoint()) pack_checkpoint();
  if (syncs_.contains(now_)) session_.sync();
  seen_ = session_.counts();
  write_log();

  const world::World& world = session_.world();
  if (const auto check = checks_.find(now_); !diverged_at_ && check != checks_.end() && check->second != world.hash())
    diverged_at_ = world.tick();
  if (world.failure()) return;
  if (const auto known = keyframes_.find(now_); known != keyframes_.end()) {
    if (known->second.hash == world.hash()) return;
    forget_results_ahead();  // An edit has made the same input lead elsewhere.
    keep_keyframe(false);
  } else if (world.tick() % world::ticks_per_second == 0) {
    keep_keyframe(false);  // On these ticks a snapshot changes nothing.
  }
}

void Timeline::keep_keyframe(bool loaded) {
  world::World& world = session_.world();
  keyframes_[now_] = {pack_archive(keyframe_format, world.snapshot()),
                      checkpoint_,
                      session_.seed(),
                      world.tick(),
                      world.hash(),
                      loaded};
  keep_to_budget();
}

void Timeline::pack_checkpoint() {
  checkpoint_ = session_.has_checkpoint()
                    ? std::make_shared<const std::string>(pack_archive(keyframe_format, session_.checkpoint()))
                    : nullptr;
}

void Timeline::arrive(Moment moment, const Keyframe& keyframe) {
  now_ = moment;
  checkpoint_ = keyframe.checkpoint;
  seen_ = session_.counts();
}

void Timeline::forget_results_ahead() {
  std::erase_if(keyframes_, [&](const auto& entry) { return entry.first > now_ && !entry.second.loaded; });
  erase_log(now_, last_);
}

void Timeline::forget_all_ahead() {
  erase_log(now_, last_);
  erase_after(keyframes_, now_);
  erase_after(input_, now_);
  erase_after(syncs_, now_);
  erase_after(edits_, now_);
  erase_after(checks_, now_);
  last_ = now_;
}

std::int64_t Timeline::tick_at(Moment moment) const {
  const auto& [start, keyframe] = *at_or_before(keyframes_, std::max(moment, first()));
  return keyframe.tick + moment - start;
}

std::vector<Timeline::Moment> Timeline::loads() const {
  std::vector<Moment> moments;
  for (const auto& [moment, keyframe] : keyframes_) {
    if (keyframe.loaded) moments.push_back(moment);
  }
  return moments;
}

}  // namespace gambol::runtime
