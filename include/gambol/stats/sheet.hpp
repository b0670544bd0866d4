#pragma once

#include <utility>

#include "gambol/stats/explanation.hpp"
#include "gambol/stats/status.hpp"

namespace gambol::stats {

// The names that mean something to the library. Every other stat is the host's.
inline constexpr std::string_view health = "health";
inline constexpr std::string_view damage_dealt = "damage_dealt";
inline constexpr std::string_view damage_taken = "damage_taken";
inline constexpr std::string_view armor = "armor";

/// Each base stat such as `max_mana` makes a pool, `mana`, that holds from nothing up to that stat.
std::string maximum_of(std::string_view pool);
/// Nothing if the stat is not the maximum of a pool.
std::optional<std::string_view> pool_of(std::string_view stat);

/// Something that the host should tell of, or act on.
struct Change {
  enum class Kind : std::uint8_t {
    Added,  ///< Each is followed by exactly one Removed. Refreshing and stacking give neither.
    Pulsed,
    Removed,
    Died,  ///< After the removal of every status.
  };

  Kind kind = Kind::Added;
  Status status;
};

/// All the numbers of one character or thing: its stats, pools and statuses.
class Sheet {
 public:
  /// Good only for assigning to.
  Sheet() = default;
  /// Both must outlive it. Its pools start full.
  Sheet(const NameMap<float>& base, const StatusLibrary& library);

  // Stats. One that has no base starts from 0, or from 1 if it scales damage. `tags` are for Modifier::only.

  float value(std::string_view stat, std::span<const std::string> tags = {}) const;
  Explanation explain(std::string_view stat, std::span<const std::string> tags = {}) const;
  void set_base(std::string_view stat, float base);
  /// Modifiers that outlast death, as from a level or a ring. They replace any of the same cause.
  void set_bonus(std::string_view cause, Modifiers modifiers);

  // Pools. One that it lacks holds nothing. A maximum that rises refills nothing.

  bool has_pool(std::string_view pool) const { return base_->contains(maximum_of(pool)); }
  float held(std::string_view pool) const;
  float capacity(std::string_view pool) const;
  /// Adds or takes away what it can, and returns how much that was. It dies when its health runs out.
  float change_pool(std::string_view pool, float amount);
  /// The first pool that cannot pay its part. A cost in health must leave some.
  std::optional<std::string_view> lacking(const NameMap<float>& cost) const;

  // Statuses.

  /// False if it is unknown, blocked or ignored. With no duration it has that of its definition.
  bool add_status(std::string_view name, Entity source = {}, std::optional<std::int64_t> duration_ticks = {});
  /// These two take a name or a tag.
  bool remove_status(std::string_view word);
  bool has_status(std::string_view word) const;
  /// Oldest first.
  std::span<const Status> statuses() const { return statuses_; }
  /// Call it at the start of each tick. A status of N ticks that is added in tick T is gone in tick T + N.
  void advance();

  // The dead have no statuses, gain none, and keep their pools as they are.

  bool is_dead() const { return dead_; }
  /// With full pools.
  void revive();

  /// What has happened since the last call, in order. It is not state, so take it before saving.
  std::vector<Change> take_changes() { return std::exchange(changes_, {}); }

  /// All is by name. A status that the library has lost since a save is removed by the next advance().
  void visit_fields(FieldVisitor& visit);

 private:
  template <class Use>
  void for_each_modifier(std::string_view stat, std::span<const std::string> tags, const Use& use) const;
  template <class Test>
  bool remove_statuses(const Test& test);
  const StatusDef* def_of(const Status& status) const;
  float base_of(std::string_view stat) const;
  bool is_blocked(std::string_view status) const;
  void fill_pools();
  void trim_pools();

  const NameMap<float>* base_ = nullptr;
  const StatusLibrary* library_ = nullptr;

  NameMap<float> changed_base_;
  NameMap<Modifiers> bonuses_;
  NameMap<float> pools_;
  std::vector<Status> statuses_;
  bool dead_ = false;

  std::vector<Change> changes_;
};

}  // namespace gambol::stats
