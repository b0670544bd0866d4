#pragma once

#include <map>

#include <AL/al.h>
#include <AL/alc.h>

#include "gambol/audio/audio.hpp"
#include "gambol/sound/decoder.hpp"

namespace gambol::audio {

using SoundFile = std::shared_ptr<const world::LoadedFile>;

/// An OpenAL device, its one context, and the short sounds that it holds decoded.
class Device {
 public:
  /// Null if there is none.
  static std::unique_ptr<Device> open(Output output);
  ~Device();
  Device(const Device&) = delete;
  Device& operator=(const Device&) = delete;

  /// OpenAL's calls go to whichever device had this called last.
  void make_current() const { alcMakeContextCurrent(context_); }
  /// `rotation` turns +Z to the line of sight.
  void place_listener(const Vec3& position, const Quat& rotation) const;
  /// The whole of a file, decoded on first use. Zero for one so long that it should be streamed.
  ALuint buffer_of(const SoundFile& file);
  /// Does nothing unless this is a loopback device.
  void render(std::span<float> samples) const;

 private:
  Device(ALCdevice* device, ALCcontext* context, Output output) : device_(device), context_(context), output_(output) {}

  ALCdevice* device_;
  ALCcontext* context_;
  Output output_;
  std::map<SoundFile, ALuint> buffers_;
};

void fill_buffer(ALuint buffer, const sound::Decoder::Format& format, std::span<const float> samples);

}  // namespace gambol::audio
