#include "gambol/sound/decoder.hpp"

#include <fmt/format.h>

#include "formats.hpp"

namespace gambol::sound {
namespace {

constexpr int highest_rate_hz = 768'000;

/// Says what a file is, if it is one that people often mistake for ours.
std::string describe_stranger(std::string_view bytes) {
  using Signature = std::pair<std::string_view, std::string_view>;
  static constexpr auto known = std::to_array<Signature>({{"ID3", "an MP3 file"},
                                                          {"\xFF\xFB", "an MP3 file"},
                                                          {"\xFF\xF3", "an MP3 file"},
                                                          {"fLaC", "a FLAC file"},
                                                          {"FORM", "an AIFF file"},
                                                          {"MThd", "a MIDI file"},
                                                          {"RF64", "an RF64 file"},
                                                          {"RIFX", "a big-endian WAV file"},
                                                          {"version https://git-lfs", "a Git LFS pointer"}});
  if (bytes.empty()) return "the file is empty";
  for (const auto& [signature, kind] : known) {
    if (bytes.starts_with(signature)) return fmt::format("this is {}, which Gambol cannot play", kind);
  }
  return "this is not a WAV or Ogg Vorbis file";
}

Result<std::unique_ptr<Decoder>> open_any(std::string_view bytes) {
  if (bytes.starts_with("RIFF")) return open_wav(bytes);
  if (bytes.starts_with("OggS")) return open_ogg(bytes);
  return fail({}, describe_stranger(bytes), export_fix);
}

}  // namespace

Result<std::unique_ptr<Decoder>> Decoder::open(std::shared_ptr<const world::LoadedFile> file) {
  const Location where{file->file};
  auto decoder = open_any(file->bytes);
  if (!decoder) return fail(where, decoder.error().cause, decoder.error().fix);
  const auto [rate_hz, channels, frames] = (*decoder)->format();
  if (channels > 2) return fail(where, fmt::format("it has {} channels", channels), "export it as mono or stereo");
  if (rate_hz < 1 || rate_hz > highest_rate_hz)
    return fail(where, fmt::format("its sample rate is {} Hz", rate_hz), "export it at 44100 or 48000 Hz");
  if (frames == 0) return fail(where, "it holds no samples", damage_fix);
  (*decoder)->file_ = std::move(file);
  return decoder;
}

}  // namespace gambol::sound
