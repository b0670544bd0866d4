#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "gambol/anim/pose.hpp"

namespace gambol::anim {

/// A clip's numbers. Each is its value in `base`, plus a whole number of steps: its key in the frame. A key takes
/// two bytes, one, or none, by how far the number moves and how much that shows.
struct PackedKeys {
  /// The keys of one row of a pose. In each frame they lie within 16 bytes, so one byte shuffle spreads them out.
  struct Track {
    static constexpr std::size_t window_bytes = 2 * block_joints;
    static constexpr std::uint32_t no_byte = 0x80;
    static constexpr std::uint32_t no_high_bytes = no_byte << 24U | no_byte << 16U;

    /// For each joint, the size of its step, as a float. Its lowest two bytes, which hardly affect that, also give
    /// the places in the window of the key's low and high bytes, or no_byte.
    std::array<std::uint32_t, block_joints> columns;
    std::uint32_t first_byte;  ///< Of the window, in a frame.
    std::uint32_t row;
  };
  static constexpr std::int32_t still = -1;

  LocalPose base;
  /// First come rotations, four tracks for each block that turns. Then come positions and scales, where a row that
  /// travels far has a second track to refine the first.
  std::vector<Track> tracks;
  std::vector<std::int32_t> rotation_tracks;  ///< For each block, its first, or `still`.
  std::vector<std::uint8_t> frames;           ///< With room after the last for a whole window.
  std::uint32_t rotation_track_count = 0;
  std::uint32_t frame_bytes = 0;
};

/// One number of a pose that changes in a clip.
struct Channel {
  std::size_t row = 0;
  std::size_t column = 0;
  float tolerance = 0.0f;
  std::vector<float> values;  ///< One for each frame.
};

/// `first_frame` gives the numbers that have no channel.
PackedKeys pack_keys(LocalPose first_frame, std::vector<Channel> channels);

}  // namespace gambol::anim
