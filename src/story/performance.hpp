#pragma once

#include <optional>
#include <vector>

#include "gambol/world/world.hpp"

namespace gambol::story {

/// How the player has played their part; see docs/acting.md.
struct Performance final : world::Service {
  static constexpr std::string_view name = "performance";

  /// The gaps between words, within lines.
  struct Timing {
    std::int64_t gaps = 0;
    std::int64_t total_ticks = 0;
    std::int64_t longest_ticks = 0;

    void add(std::int64_t gap_ticks);
    double words_per_s() const;
    void visit_fields(FieldVisitor& visit);
  };

  // Of the line that they are on, or else of their last.
  Timing line;
  std::int64_t began_tick = 0;
  std::optional<std::int64_t> first_word_tick;
  std::int64_t last_word_tick = 0;
  std::optional<Vec3> began_at;  ///< With none, where they came into the room.

  Timing overall;
  std::int64_t quiet_since_tick = 0;
  bool cut_off = false;  ///< They cut in on the last line that another spoke.
  std::vector<Entity> offered, put_down;

  explicit Performance(world::World& /*world*/) {}
  void begin_line(const world::World& world);
  void note_word(std::int64_t tick);
  void visit_fields(FieldVisitor& visit) override;
};

}  // namespace gambol::story
