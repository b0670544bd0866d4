#pragma once

#include <memory>
#include <span>

#include "gambol/world/linker.hpp"

namespace gambol::sound {

/// Reads a WAV or Ogg Vorbis file a piece at a time.
class Decoder {
 public:
  struct Format {
    int rate_hz = 0;
    int channels = 0;        ///< 1 or 2.
    std::size_t frames = 0;  ///< Above zero. A frame is one sample of each channel.
  };

  /// Goes by what the file holds, not by its name. It checks the whole of it, but decodes nothing yet.
  static Result<std::unique_ptr<Decoder>> open(std::shared_ptr<const world::LoadedFile> file);
  virtual ~Decoder() = default;
  Decoder(const Decoder&) = delete;
  Decoder& operator=(const Decoder&) = delete;

  const Format& format() const { return format_; }
  /// Writes whole frames, left before right, with full scale at 1. Returns the number of samples: 0 at the end.
  virtual std::size_t read(std::span<float> samples) = 0;
  virtual void rewind() = 0;

 protected:
  explicit Decoder(const Format& format) : format_(format) {}

 private:
  Format format_;
  std::shared_ptr<const world::LoadedFile> file_;
};

}  // namespace gambol::sound
