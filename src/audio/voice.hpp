#pragma once

#include <vector>

#include "device.hpp"

namespace gambol::audio {

/// One playing of one file, on an OpenAL source. Its device must be current for every call, and when it goes.
class Voice {
 public:
  Voice(Device& device, const SoundFile& file, bool looping, bool placed);
  ~Voice();
  Voice(const Voice&) = delete;
  Voice& operator=(const Voice&) = delete;

  void set(float gain, float pitch, const Vec3& position) const;
  /// Starts it or keeps it going. False once it has played to its end.
  bool run();
  void hold() const;

 private:
  ALint get(ALenum property) const;
  /// Decodes into the buffers that have been played. False if the file has ended and none is left to play.
  bool feed();
  void queue(ALuint buffer);

  ALuint source_ = 0;
  bool looping_;
  std::unique_ptr<sound::Decoder> stream_;  // Null for a short sound.
  std::vector<ALuint> stream_buffers_;
};

}  // namespace gambol::audio
