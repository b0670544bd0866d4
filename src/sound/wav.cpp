#include <algorithm>
#include <bit>

#include <fmt/format.h>

#include "formats.hpp"

namespace gambol::sound {
namespace {

constexpr std::uint64_t pcm_encoding = 1;
constexpr std::uint64_t float_encoding = 3;
constexpr std::uint64_t extensible_encoding = 0xFFFE;
/// A program that writes to a pipe cannot go back to fill in the size, and leaves one at least this large.
constexpr std::uint64_t unknown_chunk_size = 0x7FFF0000;

/// The little-endian number that up to eight bytes spell.
std::uint64_t little_endian(std::string_view bytes) {
  std::uint64_t number = 0;
  for (std::size_t i = bytes.size(); i-- > 0;) number = number << 8U | static_cast<unsigned char>(bytes[i]);
  return number;
}

class WavDecoder final : public Decoder {
 public:
  WavDecoder(const Format& format, std::string_view data, std::size_t sample_bytes, bool floats)
      : Decoder(format), data_(data), sample_bytes_(sample_bytes), floats_(floats) {}

  std::size_t read(std::span<float> samples) override {
    const auto channels = static_cast<std::size_t>(format().channels);
    const std::size_t count = std::min(samples.size() / channels * channels, format().frames * channels - next_);
    for (float& sample : samples.first(count))
      sample = decode(little_endian(data_.substr(next_++ * sample_bytes_, sample_bytes_)));
    return count;
  }
  void rewind() override { next_ = 0; }

 private:
  float decode(std::uint64_t bits) const {
    if (floats_) {
      const double real =
          sample_bytes_ == 4 ? std::bit_cast<float>(static_cast<std::uint32_t>(bits)) : std::bit_cast<double>(bits);
      return tamed(real);
    }
    if (sample_bytes_ == 1) bits ^= 0x80U;  // Only this width is unsigned.
    return static_cast<float>(static_cast<std::int32_t>(bits << (32 - 8 * sample_bytes_))) * 0x1p-31f;
  }

  std::string_view data_;
  std::size_t sample_bytes_;
  bool floats_;
  std::size_t next_ = 0;
};

struct WavChunks {
  std::optional<std::string_view> format, data;
};

Result<WavChunks> find_chunks(std::string_view rest) {
  WavChunks found;
  while (rest.size() >= 8 && !(found.format && found.data)) {
    const std::string_view name = rest.substr(0, 4);
    const std::uint64_t size = little_endian(rest.substr(4, 4));
    rest.remove_prefix(8);
    if (size > rest.size() && (name != "data" || size < unknown_chunk_size))
      return fail({}, "this WAV file is cut short", damage_fix);
    if (name == "fmt ") found.format = rest.substr(0, size);
    if (name == "data") found.data = rest.substr(0, size);
    rest.remove_prefix(std::min<std::size_t>(size + size % 2, rest.size()));  // Each is padded to an even size.
  }
  if (!found.format || found.format->size() < 16) return fail({}, "this WAV file does not say its format", damage_fix);
  if (!found.data) return fail({}, "this WAV file has no data", damage_fix);
  return found;
}

}  // namespace

Result<std::unique_ptr<Decoder>> open_wav(std::string_view bytes) {
  if (bytes.size() < 12 || bytes.substr(8, 4) != "WAVE") return fail({}, "this is not a WAV file", export_fix);
  const auto chunks = find_chunks(bytes.substr(12));
  if (!chunks) return fail(chunks.error());
  const auto field = [&](std::size_t at, std::size_t size) { return little_endian(chunks->format->substr(at, size)); };

  const bool extensible = field(0, 2) == extensible_encoding && chunks->format->size() >= 26;
  const std::uint64_t encoding = field(extensible ? 24 : 0, 2);
  if (encoding != pcm_encoding && encoding != float_encoding)
    return fail({}, fmt::format("this WAV file is compressed (encoding {})", encoding), export_fix);

  const std::uint64_t channels = field(2, 2);
  const std::uint64_t sample_bytes = (field(14, 2) + 7) / 8;
  const bool floats = encoding == float_encoding;
  if (floats ? sample_bytes != 4 && sample_bytes != 8 : sample_bytes < 1 || sample_bytes > 4)
    return fail({}, fmt::format("this WAV file has {}-bit samples", field(14, 2)), "export it with 16 or 24 bits");
  if (channels == 0 || field(12, 2) != channels * sample_bytes)
    return fail({}, "this WAV file's header contradicts itself", damage_fix);

  const Decoder::Format format{static_cast<int>(field(4, 4)), static_cast<int>(channels),
                               chunks->data->size() / (channels * sample_bytes)};
  return std::make_unique<WavDecoder>(format, *chunks->data, sample_bytes, floats);
}

}  // namespace gambol::sound
