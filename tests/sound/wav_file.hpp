#pragma once

#include <bit>
#include <cmath>
#include <cstdint>
#include <numbers>
#include <string>
#include <vector>

namespace gambol::test {

inline std::string little_endian_bytes(std::uint64_t number, int size) {
  std::string bytes;
  for (int i = 0; i < size; ++i) bytes += static_cast<char>(number >> 8 * i);
  return bytes;
}

inline std::string riff_chunk(const std::string& name, const std::string& body) {
  return name + little_endian_bytes(body.size(), 4) + body + std::string(body.size() % 2, '\0');
}

struct WavFile {
  std::vector<double> samples;
  int rate_hz = 8000;
  int channels = 1;
  int bits = 16;
  int encoding = 1;  ///< 3 is floating point.
  bool extensible = false;
  std::string other_chunks;

  /// The same in every channel, at half of full scale.
  static WavFile tone(double frequency_hz, double length_s, int channels = 1, int rate_hz = 12000) {
    WavFile file{{}, rate_hz, channels};
    for (int i = 0; i < std::lround(length_s * rate_hz); ++i)
      file.samples.insert(file.samples.end(), channels,
                          0.5 * std::sin(2 * std::numbers::pi * frequency_hz * i / rate_hz));
    return file;
  }

  std::uint64_t encode(double sample) const {
    if (encoding == 3)
      return bits == 64 ? std::bit_cast<std::uint64_t>(sample)
                        : std::bit_cast<std::uint32_t>(static_cast<float>(sample));
    return static_cast<std::uint64_t>(std::llround(std::ldexp(sample, bits - 1)) + (bits == 8 ? 128 : 0));
  }

  std::string bytes() const {
    const auto number = little_endian_bytes;
    const int frame_bytes = channels * bits / 8;
    std::string format = number(extensible ? 0xFFFE : encoding, 2) + number(channels, 2) + number(rate_hz, 4) +
                         number(rate_hz * frame_bytes, 4) + number(frame_bytes, 2) + number(bits, 2);
    if (extensible)
      format += number(22, 2) + number(bits, 2) + number(0, 4) + number(encoding, 2) + std::string(14, 'x');
    std::string data;
    for (const double sample : samples) data += number(encode(sample), bits / 8);
    return riff_chunk("RIFF",
                      "WAVE" + other_chunks + riff_chunk("fmt ", format) + riff_chunk("data", data) + other_chunks);
  }
};

}  // namespace gambol::test
