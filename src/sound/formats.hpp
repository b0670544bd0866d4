#pragma once

#include <algorithm>
#include <cmath>

#include "gambol/sound/decoder.hpp"

namespace gambol::sound {

inline constexpr const char* export_fix = "export it as WAV (PCM or float) or Ogg Vorbis";
inline constexpr const char* damage_fix = "copy or export it again";

/// `bytes` must outlive the decoder. Errors have no location.
Result<std::unique_ptr<Decoder>> open_wav(std::string_view bytes);
Result<std::unique_ptr<Decoder>> open_ogg(std::string_view bytes);

/// One NaN would spread through the mixer's filters and silence everything.
inline float tamed(double sample) {
  return std::isnan(sample) ? 0.0f : static_cast<float>(std::clamp(sample, -4.0, 4.0));
}

}  // namespace gambol::sound
