#include <array>

#include <fmt/format.h>
#define STB_VORBIS_HEADER_ONLY
#include <stb_vorbis.h>

#include "formats.hpp"

namespace gambol::sound {
namespace {

// Where things are in the header of a page.
constexpr std::size_t flags_at = 5;
constexpr std::size_t serial_at = 14;
constexpr std::size_t checksum_at = 22;
constexpr std::size_t segments_at = 27;
constexpr unsigned last_page_flag = 4;

using Vorbis = std::unique_ptr<stb_vorbis, decltype(&stb_vorbis_close)>;

class OggDecoder final : public Decoder {
 public:
  OggDecoder(const Format& format, Vorbis vorbis) : Decoder(format), vorbis_(std::move(vorbis)) {}

  std::size_t read(std::span<float> samples) override {
    const int frames = stb_vorbis_get_samples_float_interleaved(vorbis_.get(), format().channels, samples.data(),
                                                                static_cast<int>(samples.size()));
    return static_cast<std::size_t>(frames) * static_cast<std::size_t>(format().channels);
  }
  void rewind() override { stb_vorbis_seek_start(vorbis_.get()); }

 private:
  Vorbis vorbis_;
};

std::uint32_t page_checksum(std::string_view page) {
  static constexpr auto table = [] {
    std::array<std::uint32_t, 256> remainders{};
    for (std::uint32_t byte = 0; byte < remainders.size(); ++byte) {
      std::uint32_t sum = byte << 24U;
      for (int bit = 0; bit < 8; ++bit) sum = sum << 1U ^ (sum >> 31U) * 0x04C11DB7U;
      remainders[byte] = sum;
    }
    return remainders;
  }();
  std::uint32_t sum = 0;
  for (std::size_t i = 0; i < page.size(); ++i) {
    const unsigned byte = i >= checksum_at && i < checksum_at + 4 ? 0 : static_cast<unsigned char>(page[i]);
    sum = sum << 8U ^ table[sum >> 24U ^ byte];
  }
  return sum;
}

/// Empty if `bytes` ends before its first page does.
std::string_view first_page(std::string_view bytes) {
  if (bytes.size() < segments_at) return {};
  const std::string_view segments = bytes.substr(segments_at, static_cast<unsigned char>(bytes[segments_at - 1]));
  std::size_t size = segments_at + static_cast<unsigned char>(bytes[segments_at - 1]);
  for (const char segment : segments) size += static_cast<unsigned char>(segment);
  return size <= bytes.size() ? bytes.substr(0, size) : std::string_view{};
}

/// The pages of the file, without any tag after them. stb_vorbis ignores their checksums and would play damage as
/// noise; this finds it far faster than decoding could.
Result<std::string_view> sound_pages(std::string_view bytes) {
  std::size_t end = 0;
  for (bool last = false; !last || bytes.substr(end).starts_with("OggS");) {
    const std::string_view page = first_page(bytes.substr(end));
    if (page.empty()) return fail({}, "this Ogg file is cut short", damage_fix);
    if (page_checksum(page) != little_endian(page.substr(checksum_at, 4)))
      return fail({}, fmt::format("this Ogg file is damaged, at or after byte {}", end), damage_fix);
    if (last || page.substr(serial_at, 4) != bytes.substr(serial_at, 4))
      return fail({}, "this Ogg file holds more than one stream", "export the sound alone, in one piece");
    last = (static_cast<unsigned char>(page[flags_at]) & last_page_flag) != 0;
    end += page.size();
  }
  return bytes.substr(0, end);
}

}  // namespace

Result<std::unique_ptr<Decoder>> open_ogg(std::string_view bytes) {
  const auto pages = sound_pages(bytes);
  if (!pages) return fail(pages.error());
  const std::string_view header = first_page(bytes);
  if (header.find("\x01vorbis") == std::string_view::npos) {
    const bool opus = header.find("OpusHead") != std::string_view::npos;
    return fail({}, opus ? "this Ogg file holds Opus, not Vorbis" : "this Ogg file does not hold Vorbis", export_fix);
  }
  int error = 0;
  Vorbis vorbis{stb_vorbis_open_memory(reinterpret_cast<const unsigned char*>(pages->data()),
                                       static_cast<int>(pages->size()), &error, nullptr),
                stb_vorbis_close};
  if (!vorbis) return fail({}, fmt::format("its Vorbis headers cannot be read (error {})", error), damage_fix);
  const stb_vorbis_info info = stb_vorbis_get_info(vorbis.get());
  const Decoder::Format format{static_cast<int>(info.sample_rate), info.channels,
                               stb_vorbis_stream_length_in_samples(vorbis.get())};
  return std::make_unique<OggDecoder>(format, std::move(vorbis));
}

}  // namespace gambol::sound
