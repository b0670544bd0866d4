#include "packed_keys.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

namespace gambol::anim {
namespace {

using Track = PackedKeys::Track;

/// Builds tracks row by row, and takes from each channel's values what it has stored of them.
class KeyPacker {
 public:
  KeyPacker(PackedKeys& keys, std::size_t frame_count) : keys_(keys), frame_count_(frame_count) {}

  void add_track(std::size_t row, std::span<Channel> channels) {
    Track& track = keys_.tracks.emplace_back(Track{{}, keys_.frame_bytes, static_cast<std::uint32_t>(row)});
    track.columns.fill(Track::no_byte << 8U | Track::no_byte | std::bit_cast<std::uint32_t>(1.0f));
    for (Channel& channel : channels) {
      if (channel.row == row && is_needed(channel)) add_keys(channel, track);
    }
  }

  /// Whether more than its tolerance is still to be stored.
  static bool is_needed(const Channel& channel) {
    return std::ranges::any_of(channel.values, [&](float value) { return std::abs(value) > channel.tolerance; });
  }

  void write_frames() {
    keys_.frames.resize(frame_count_ * keys_.frame_bytes + Track::window_bytes);
    for (std::size_t byte = 0; byte < keys_.frame_bytes; ++byte) {
      for (std::size_t frame = 0; frame < frame_count_; ++frame)
        keys_.frames[frame * keys_.frame_bytes + byte] = bytes_[byte * frame_count_ + frame];
    }
  }

 private:
  void add_keys(Channel& channel, Track& track) {
    const auto [least, most] = std::ranges::minmax(channel.values);
    const bool wide = (most - least) / 255 > 2 * channel.tolerance;
    const float top_key = wide ? 65535.0f : 255.0f;
    const std::uint32_t place = keys_.frame_bytes - track.first_byte;
    const std::uint32_t places = (wide ? place + 1 : Track::no_byte) << 8U | place;
    // Rounded up, so that the top key still spans the range.
    const std::uint32_t step_bits = ((std::bit_cast<std::uint32_t>((most - least) / top_key) >> 16U) + 1) << 16U;
    track.columns[channel.column] = step_bits | places;
    const auto step = std::bit_cast<float>(step_bits | places);

    keys_.base.edit_rows()[channel.row][channel.column] += least;
    const std::size_t first = bytes_.size();
    keys_.frame_bytes += wide ? 2 : 1;
    bytes_.resize(keys_.frame_bytes * frame_count_);
    for (std::size_t frame = 0; frame < frame_count_; ++frame) {
      const float steps = (channel.values[frame] - least) / step + 0.5f;
      const auto key = static_cast<std::uint32_t>(steps < top_key ? steps : top_key);  // A NaN goes to the top.
      channel.values[frame] -= least + static_cast<float>(key) * step;
      bytes_[first + frame] = static_cast<std::uint8_t>(key);
      if (wide) bytes_[first + frame_count_ + frame] = static_cast<std::uint8_t>(key >> 8U);
    }
  }

  PackedKeys& keys_;
  std::size_t frame_count_;
  std::vector<std::uint8_t> bytes_;  ///< Each byte of a frame in turn, through all the frames.
};

}  // namespace

PackedKeys pack_keys(LocalPose first_frame, std::vector<Channel> channels) {
  PackedKeys keys{std::move(first_frame)};
  KeyPacker packer{keys, channels.empty() ? 0 : channels[0].values.size()};
  for (Channel& channel : channels) {
    const float base = keys.base.rows()[channel.row][channel.column];
    for (float& value : channel.values) value -= base;
  }
  std::ranges::sort(channels, {}, [](const Channel& channel) { return std::pair{channel.row, channel.column}; });
  const auto channels_in = [&](std::size_t row, std::size_t row_count) {
    return std::span{std::ranges::lower_bound(channels, row, {}, &Channel::row),
                     std::ranges::lower_bound(channels, row + row_count, {}, &Channel::row)};
  };

  keys.rotation_tracks.assign(keys.base.block_count(), PackedKeys::still);
  for (std::size_t block = 0; block < keys.base.block_count(); ++block) {
    const std::size_t first_row = block * JointRows::block_rows + JointRows::rotation_row;
    const std::span<Channel> turning = channels_in(first_row, 4);
    if (std::ranges::none_of(turning, KeyPacker::is_needed)) continue;
    keys.rotation_tracks[block] = static_cast<std::int32_t>(keys.tracks.size());
    for (std::size_t row = first_row; row < first_row + 4; ++row) packer.add_track(row, turning);
  }
  keys.rotation_track_count = static_cast<std::uint32_t>(keys.tracks.size());

  for (std::size_t row = 0; row < keys.base.rows().size(); ++row) {
    if (row < keys.base.stretch_row(0) && row % JointRows::block_rows < JointRows::position_row) continue;
    const std::span<Channel> moving = channels_in(row, 1);
    for (int pass = 0; pass < 2 && std::ranges::any_of(moving, KeyPacker::is_needed); ++pass)
      packer.add_track(row, moving);
  }
  keys.tracks.shrink_to_fit();
  packer.write_frames();
  return keys;
}

}  // namespace gambol::anim
