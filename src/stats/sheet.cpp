#include "gambol/stats/sheet.hpp"

#include <algorithm>

#include "limits.hpp"

namespace gambol::stats {
namespace {

constexpr std::string_view maximum_prefix = "max_";

/// Adds a status once more to one who has it.
void renew(Status& status, const StatusDef& def, const Status& fresh) {
  status.source = fresh.source;
  if (def.stacking == Stacking::Stack) status.stacks = std::min(status.stacks + 1, std::max(def.max_stacks, 1));
  if (!status.ticks_left || !fresh.ticks_left) return status.ticks_left.reset();
  const std::int64_t ticks =
      def.stacking == Stacking::Extend ? *status.ticks_left + *fresh.ticks_left : *fresh.ticks_left;
  if (ticks > *status.ticks_left) status.ticks_left = status.duration_ticks = ticks;
}

}  // namespace

std::string maximum_of(std::string_view pool) { return std::string{maximum_prefix}.append(pool); }

std::optional<std::string_view> pool_of(std::string_view stat) {
  return stat.starts_with(maximum_prefix) ? std::optional{stat.substr(maximum_prefix.size())} : std::nullopt;
}

Sheet::Sheet(const NameMap<float>& base, const StatusLibrary& library) : base_(&base), library_(&library) {
  fill_pools();
}

const StatusDef* Sheet::def_of(const Status& status) const {
  const auto found = library_->find(status.name);
  return found != library_->end() ? &found->second : nullptr;
}

float Sheet::base_of(std::string_view stat) const {
  for (const NameMap<float>* bases : {&changed_base_, base_}) {
    if (const auto found = bases->find(stat); found != bases->end()) return found->second;
  }
  return stat == damage_dealt || stat == damage_taken ? 1.0f : 0.0f;
}

template <class Use>
void Sheet::for_each_modifier(std::string_view stat, std::span<const std::string> tags, const Use& use) const {
  const auto offer = [&](const std::string& cause, const Modifiers& modifiers, int stacks) {
    const auto found = modifiers.find(stat);
    if (found != modifiers.end() && found->second.applies_to(tags)) use(found->second.times(stacks), cause);
  };
  for (const auto& [cause, modifiers] : bonuses_) offer(cause, modifiers, 1);
  for (const Status& status : statuses_) {
    if (const StatusDef* def = def_of(status)) offer(status.name, def->modifiers, status.stacks);
  }
}

Explanation Sheet::explain(std::string_view stat, std::span<const std::string> tags) const {
  Explanation sum{base_of(stat), std::string{stat}};
  for_each_modifier(stat, tags,
                    [&](const Modifier& modifier, const std::string& cause) { sum.add(modifier.add, cause); });
  for_each_modifier(
      stat, tags, [&](const Modifier& modifier, const std::string& cause) { sum.multiply(modifier.multiply, cause); });
  return sum;
}

float Sheet::value(std::string_view stat, std::span<const std::string> tags) const {
  // Most stats, on most ticks, have nothing to explain.
  return statuses_.empty() && bonuses_.empty() ? base_of(stat) : explain(stat, tags).result();
}

void Sheet::set_base(std::string_view stat, float base) {
  changed_base_.insert_or_assign(std::string{stat}, base);
  trim_pools();
}

void Sheet::set_bonus(std::string_view cause, Modifiers modifiers) {
  bonuses_.erase(std::string{cause});
  if (!modifiers.empty()) bonuses_.emplace(cause, std::move(modifiers));
  trim_pools();
}

float Sheet::held(std::string_view pool) const {
  const auto found = pools_.find(pool);
  return found != pools_.end() ? std::min(found->second, capacity(pool)) : 0.0f;
}

float Sheet::capacity(std::string_view pool) const {
  return has_pool(pool) ? std::max(value(maximum_of(pool)), 0.0f) : 0.0f;
}

float Sheet::change_pool(std::string_view pool, float amount) {
  if (dead_ || !has_pool(pool)) return 0.0f;
  const float before = held(pool);
  const float after = pools_[std::string{pool}] = std::clamp(before + amount, 0.0f, capacity(pool));
  if (pool == health && after == 0.0f && amount < 0.0f) {
    dead_ = true;
    remove_statuses([](const Status& /*status*/) { return true; });
    changes_.push_back({Change::Kind::Died});
  }
  return after - before;
}

std::optional<std::string_view> Sheet::lacking(const NameMap<float>& cost) const {
  for (const auto& [pool, amount] : cost) {
    if (pool == health ? held(pool) <= amount : held(pool) < amount) return pool;
  }
  return std::nullopt;
}

void Sheet::fill_pools() {
  for (const auto& [stat, base] : *base_) {
    if (const auto pool = pool_of(stat)) pools_[std::string{*pool}] = capacity(*pool);
  }
}

void Sheet::trim_pools() {
  for (auto& [pool, amount] : pools_) amount = held(pool);
}

void Sheet::revive() {
  dead_ = false;
  fill_pools();
}

template <class Test>
bool Sheet::remove_statuses(const Test& test) {
  std::vector<Status> kept;
  const std::size_t count = statuses_.size();
  for (Status& status : statuses_) {
    if (test(status)) {
      changes_.push_back({Change::Kind::Removed, std::move(status)});
    } else {
      kept.push_back(std::move(status));
    }
  }
  statuses_ = std::move(kept);
  trim_pools();
  return statuses_.size() < count;
}

bool Sheet::is_blocked(std::string_view status) const {
  return std::ranges::any_of(statuses_, [&](const Status& other) {
    const StatusDef* def = def_of(other);
    return def != nullptr && std::ranges::any_of(def->blocks, [&](const std::string& word) {
             return answers_to(*library_, status, word);
           });
  });
}

bool Sheet::add_status(std::string_view name, Entity source, std::optional<std::int64_t> duration_ticks) {
  Status fresh{.name = std::string{name}, .source = source};
  const StatusDef* def = def_of(fresh);
  if (def == nullptr || dead_ || is_blocked(name)) return false;
  if (def->stacking == Stacking::Ignore && std::ranges::count(statuses_, name, &Status::name) > 0) return false;
  fresh.ticks_left = duration_ticks ? duration_ticks : def->duration_ticks;
  fresh.duration_ticks = fresh.ticks_left.value_or(0);

  for (const std::string& word : def->cancels)
    remove_statuses([&](const Status& other) { return other.name != name && answers_to(*library_, other.name, word); });
  const auto oldest = std::ranges::find(statuses_, name, &Status::name);
  if (oldest != statuses_.end() && def->stacking != Stacking::Separate) {
    renew(*oldest, *def, fresh);
  } else {
    if (oldest != statuses_.end() && std::ranges::count(statuses_, name, &Status::name) >= def->max_stacks) {
      changes_.push_back({Change::Kind::Removed, *oldest});
      statuses_.erase(oldest);
    }
    changes_.push_back({Change::Kind::Added, statuses_.emplace_back(std::move(fresh))});
  }
  trim_pools();
  return true;
}

bool Sheet::remove_status(std::string_view word) {
  return remove_statuses([&](const Status& status) { return answers_to(*library_, status.name, word); });
}

bool Sheet::has_status(std::string_view word) const {
  return std::ranges::any_of(statuses_, [&](const Status& status) { return answers_to(*library_, status.name, word); });
}

void Sheet::advance() {
  for (Status& status : statuses_) {
    ++status.age_ticks;
    if (status.ticks_left) --*status.ticks_left;
    const StatusDef* def = def_of(status);
    if (def != nullptr && def->period_ticks > 0 && status.age_ticks % *def->period_ticks == 0)
      changes_.push_back({Change::Kind::Pulsed, status});
  }
  const auto is_over = [&](const Status& status) {
    return status.ticks_left.value_or(1) <= 0 || def_of(status) == nullptr;
  };
  if (std::ranges::any_of(statuses_, is_over)) remove_statuses(is_over);
}

void Sheet::visit_fields(FieldVisitor& visit) {
  visit("changed_base", changed_base_);
  visit("bonuses", bonuses_);
  visit("pools", pools_, non_negative);
  visit("statuses", statuses_);
  visit("dead", dead_);
}

}  // namespace gambol::stats
