#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "gambol/anim/stride.hpp"

namespace gambol::character {

/// What a clip is for, in getting about.
enum class Use : std::uint8_t { Idle, Walk, Run, Sprint, Jump, Fall };
inline constexpr std::size_t use_count = 6;

inline std::span<const std::string_view> enum_names(Use /*unused*/) {
  static constexpr std::array<std::string_view, use_count> names{"idle", "walk", "run", "sprint", "jump", "fall"};
  return names;
}

/// The clip whose name best says that it has this use: "Walking_A" or "Armature|walk_loop", but not "Walk_Back".
std::optional<std::size_t> find_clip_for(Use use, std::span<const std::string> clip_names);

/// A walk, run or sprint.
struct Gait {
  std::size_t clip = 0;
  float duration_s = 1.0f;
  anim::Stride stride;
};

/// Two neighbouring gaits, and how to play them at some speed so that the feet keep pace with the ground.
struct GaitMix {
  const Gait* slower = nullptr;
  const Gait* faster = nullptr;
  float faster_share = 0.0f;
  float moving_share = 0.0f;  ///< Against standing idle.
  float cycles_per_s = 0.0f;
};

/// `gaits` is not empty, and runs from slow to fast.
GaitMix mix_gaits(std::span<const Gait> gaits, float speed_mps);

}  // namespace gambol::character
