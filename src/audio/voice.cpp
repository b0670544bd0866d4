#include "voice.hpp"

#include <AL/alext.h>

namespace gambol::audio {
namespace {

/// Together two seconds, which is how long a frame may take before the music breaks.
constexpr int stream_buffer_count = 8;
constexpr int stream_buffers_per_s = 4;

}  // namespace

Voice::Voice(Device& device, const SoundFile& file, bool looping, bool placed) : looping_(looping) {
  alGenSources(1, &source_);
  alSourcei(source_, AL_SOURCE_RELATIVE, placed ? AL_FALSE : AL_TRUE);
  alSourcei(source_, AL_SOURCE_SPATIALIZE_SOFT, placed ? AL_TRUE : AL_FALSE);  // A stereo file can be placed too.
  alSourcei(source_, AL_DIRECT_CHANNELS_SOFT, placed ? AL_FALSE : AL_TRUE);
  alSourcef(source_, AL_SOURCE_RADIUS, 0.5f);  // Or one that passes the camera would jump from ear to ear.
  alSourcef(source_, AL_MAX_GAIN, 4.0f);
  // The last is the best. The default is linear, which makes a file at a low rate dull and gritty.
  alSourcei(source_, AL_SOURCE_RESAMPLER_SOFT, alGetInteger(AL_NUM_RESAMPLERS_SOFT) - 1);
  if (const ALuint whole = device.buffer_of(file); whole != 0) {
    alSourcei(source_, AL_BUFFER, static_cast<ALint>(whole));
    alSourcei(source_, AL_LOOPING, looping ? AL_TRUE : AL_FALSE);
    return;
  }
  stream_ = sound::Decoder::open(file).value();
  stream_buffers_.resize(stream_buffer_count);
  alGenBuffers(stream_buffer_count, stream_buffers_.data());
  for (const ALuint buffer : stream_buffers_) queue(buffer);
}

Voice::~Voice() {
  alDeleteSources(1, &source_);
  alDeleteBuffers(static_cast<ALsizei>(stream_buffers_.size()), stream_buffers_.data());
}

void Voice::set(float gain, float pitch, const Vec3& position) const {
  alSourcef(source_, AL_GAIN, gain);
  alSourcef(source_, AL_PITCH, pitch);
  alSource3f(source_, AL_POSITION, position.x, position.y, position.z);
}

bool Voice::run() {
  // Read first: if a stream runs dry after this, playing it again would repeat what feed() has not taken back.
  const ALint state = get(AL_SOURCE_STATE);
  if (stream_ ? !feed() : state == AL_STOPPED) return false;
  if (state != AL_PLAYING) alSourcePlay(source_);
  return true;
}

void Voice::hold() const { alSourcePause(source_); }

ALint Voice::get(ALenum property) const {
  ALint value = property == AL_SOURCE_STATE ? AL_STOPPED : 0;  // What is left if OpenAL had no source to give.
  alGetSourcei(source_, property, &value);
  return value;
}

bool Voice::feed() {
  std::vector<ALuint> played(static_cast<std::size_t>(get(AL_BUFFERS_PROCESSED)));
  alSourceUnqueueBuffers(source_, static_cast<ALsizei>(played.size()), played.data());
  for (const ALuint buffer : played) queue(buffer);
  return get(AL_BUFFERS_QUEUED) > 0;
}

void Voice::queue(ALuint buffer) {
  const sound::Decoder::Format& format = stream_->format();
  std::vector<float> samples(static_cast<std::size_t>((format.rate_hz / stream_buffers_per_s + 1) * format.channels));
  std::size_t filled = stream_->read(samples);
  if (filled < samples.size() && looping_) {
    stream_->rewind();
    filled += stream_->read(std::span{samples}.subspan(filled));
  }
  if (filled == 0) return;
  fill_buffer(buffer, format, std::span{samples}.first(filled));
  alSourceQueueBuffers(source_, 1, &buffer);
}

}  // namespace gambol::audio
