#pragma once

#include "gambol/sound/decoder.hpp"

namespace gambol::sound {

inline constexpr const char* export_fix = "export it as WAV (PCM or float) or Ogg Vorbis";
inline constexpr const char* damage_fix = "copy or export it again";

/// `bytes` must outlive the decoder. Errors have no location.
Result<std::unique_ptr<Decoder>> open_wav(std::string_view bytes);
Result<std::unique_ptr<Decoder>> open_ogg(std::string_view bytes);

/// The little-endian number that up to eight bytes spell.
inline std::uint64_t little_endian(std::string_view bytes) {
  std::uint64_t number = 0;
  for (std::size_t i = bytes.size(); i-- > 0;) number = number << 8U | static_cast<unsigned char>(bytes[i]);
  return number;
}

}  // namespace gambol::sound
