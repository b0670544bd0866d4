#include "device.hpp"

#include <AL/alext.h>

#include "gambol/core/desktop.hpp"
#include "gambol/core/files.hpp"

namespace gambol::audio {
namespace {

constexpr std::size_t longest_buffer_s = 4;

}  // namespace

std::unique_ptr<Device> Device::open(Output output) {
  static constexpr auto loopback_format =
      std::to_array<ALCint>({ALC_FORMAT_CHANNELS_SOFT, ALC_STEREO_SOFT, ALC_FORMAT_TYPE_SOFT, ALC_FLOAT_SOFT,
                             ALC_FREQUENCY, loopback_rate_hz, 0});
  const bool loopback = output == Output::Loopback;
  ALCdevice* device = nullptr;
  ALCcontext* context = nullptr;
  // With no sound card, ALSA and OpenAL print a dozen lines that look like a fault of the game's.
  without_error_output([&] {
    device = loopback ? alcLoopbackOpenDeviceSOFT(nullptr) : alcOpenDevice(nullptr);
    if (device == nullptr) return;
    context = alcCreateContext(device, loopback ? loopback_format.data() : nullptr);
    if (context == nullptr) alcCloseDevice(device);
  });
  if (context == nullptr) return nullptr;
  alcMakeContextCurrent(context);
  alDistanceModel(AL_NONE);  // The mixer has a falloff of its own, which reaches silence.
  return std::unique_ptr<Device>{new Device{device, context, output}};
}

Device::~Device() {
  make_current();
  for (const auto& [file, buffer] : buffers_) alDeleteBuffers(1, &buffer);
  alcMakeContextCurrent(nullptr);
  alcDestroyContext(context_);
  alcCloseDevice(device_);
}

void Device::place_listener(const Vec3& position, const Quat& rotation) const {
  make_current();
  const Vec3 ahead = rotation * z_axis;
  const Vec3 up = rotation * y_axis;
  alListener3f(AL_POSITION, position.x, position.y, position.z);
  alListenerfv(AL_ORIENTATION, std::array{ahead.x, ahead.y, ahead.z, up.x, up.y, up.z}.data());
}

ALuint Device::buffer_of(const SoundFile& file) {
  const auto [entry, is_new] = buffers_.try_emplace(file);
  if (!is_new) return entry->second;
  const auto decoder = sound::Decoder::open(file).value();
  const auto [rate_hz, channels, frames] = decoder->format();
  if (frames > longest_buffer_s * static_cast<std::size_t>(rate_hz)) return 0;
  std::vector<float> samples(frames * static_cast<std::size_t>(channels));
  samples.resize(decoder->read(samples));
  alGenBuffers(1, &entry->second);
  fill_buffer(entry->second, decoder->format(), samples);
  return entry->second;
}

void Device::render(std::span<float> samples) const {
  if (output_ == Output::Loopback) alcRenderSamplesSOFT(device_, samples.data(), static_cast<int>(samples.size() / 2));
}

void fill_buffer(ALuint buffer, const sound::Decoder::Format& format, std::span<const float> samples) {
  alBufferData(buffer, format.channels == 1 ? AL_FORMAT_MONO_FLOAT32 : AL_FORMAT_STEREO_FLOAT32, samples.data(),
               static_cast<ALsizei>(samples.size_bytes()), format.rate_hz);
}

}  // namespace gambol::audio
