#include <algorithm>
#include <cstring>

#include <fmt/format.h>
#define OV_EXCLUDE_STATIC_CALLBACKS
#include <vorbis/vorbisfile.h>

#include "formats.hpp"

namespace gambol::sound {
namespace {

/// A Vorbis file in memory. It cannot move, since the library points at it.
class VorbisFile {
 public:
  explicit VorbisFile(std::string_view bytes)
      : bytes_(bytes), error_(ov_open_callbacks(this, &file_, nullptr, 0, {read, seek, nullptr, tell})) {}
  ~VorbisFile() {
    if (error_ == 0) ov_clear(&file_);
  }
  VorbisFile(const VorbisFile&) = delete;
  VorbisFile& operator=(const VorbisFile&) = delete;

  int error() const { return error_; }
  OggVorbis_File* get() { return &file_; }

 private:
  static std::size_t read(void* out, std::size_t size, std::size_t count, void* source) {
    auto& self = *static_cast<VorbisFile*>(source);
    const std::size_t copied = self.bytes_.copy(static_cast<char*>(out), size * count, self.place_);
    self.place_ += copied;
    return copied / size;
  }
  static int seek(void* source, ogg_int64_t offset, int whence) {
    auto& self = *static_cast<VorbisFile*>(source);
    if (whence != SEEK_SET) offset += static_cast<ogg_int64_t>(whence == SEEK_CUR ? self.place_ : self.bytes_.size());
    if (offset < 0 || offset > std::ssize(self.bytes_)) return -1;
    self.place_ = static_cast<std::size_t>(offset);
    return 0;
  }
  static long tell(void* source) { return static_cast<long>(static_cast<VorbisFile*>(source)->place_); }

  std::string_view bytes_;
  std::size_t place_ = 0;
  OggVorbis_File file_{};
  int error_;
};

class OggDecoder final : public Decoder {
 public:
  OggDecoder(const Format& format, std::unique_ptr<VorbisFile> file) : Decoder(format), file_(std::move(file)) {}

  std::size_t read(std::span<float> samples) override {
    constexpr std::size_t most_frames_at_once = 4096;
    const auto channels = static_cast<std::size_t>(format().channels);
    std::size_t filled = 0;
    while (const std::size_t wanted = std::min((samples.size() - filled) / channels, most_frames_at_once)) {
      float** planes = nullptr;
      const long frames = ov_read_float(file_->get(), &planes, static_cast<int>(wanted), nullptr);
      if (frames <= 0) break;
      for (long frame = 0; frame < frames; ++frame) {
        for (std::size_t channel = 0; channel < channels; ++channel) samples[filled++] = tamed(planes[channel][frame]);
      }
    }
    return filled;
  }
  void rewind() override { ov_raw_seek(file_->get(), 0); }

 private:
  std::unique_ptr<VorbisFile> file_;
};

/// The pages of the file, without any tag after them. The decoder would skip a damaged one in silence; this finds it
/// far faster than decoding could.
Result<std::string_view> sound_pages(std::string_view bytes) {
  ogg_sync_state reader;
  ogg_sync_init(&reader);
  const std::unique_ptr<ogg_sync_state, decltype(&ogg_sync_clear)> owner{&reader, ogg_sync_clear};
  bytes.copy(ogg_sync_buffer(&reader, std::ssize(bytes)), bytes.size());
  ogg_sync_wrote(&reader, std::ssize(bytes));

  std::size_t end = 0;
  int serial = 0;
  for (bool last = false; !last || bytes.substr(end).starts_with("OggS");) {
    ogg_page page;
    const long size = ogg_sync_pageseek(&reader, &page);
    if (size == 0) return fail({}, "this Ogg file is cut short", damage_fix);
    if (size < 0) return fail({}, fmt::format("this Ogg file is damaged, at or after byte {}", end), damage_fix);
    if (end == 0) serial = ogg_page_serialno(&page);
    if (last || ogg_page_serialno(&page) != serial || (end > 0 && ogg_page_bos(&page) != 0))
      return fail({}, "this Ogg file holds more than one stream", "export the sound alone, in one piece");
    last = ogg_page_eos(&page) != 0;
    end += static_cast<std::size_t>(size);
  }
  return bytes.substr(0, end);
}

}  // namespace

Result<std::unique_ptr<Decoder>> open_ogg(std::string_view bytes) {
  const auto pages = sound_pages(bytes);
  if (!pages) return fail(pages.error());
  auto file = std::make_unique<VorbisFile>(*pages);
  if (file->error() == OV_ENOTVORBIS) {
    const bool opus = bytes.substr(0, 64).find("OpusHead") != std::string_view::npos;
    return fail({}, opus ? "this Ogg file holds Opus, not Vorbis" : "this Ogg file does not hold Vorbis", export_fix);
  }
  if (file->error() != 0)
    return fail({}, fmt::format("its Vorbis headers cannot be read (error {})", file->error()), damage_fix);
  const vorbis_info& info = *ov_info(file->get(), -1);
  const Decoder::Format format{static_cast<int>(info.rate), info.channels,
                               static_cast<std::size_t>(std::max<ogg_int64_t>(ov_pcm_total(file->get(), -1), 0))};
  return std::make_unique<OggDecoder>(format, std::move(file));
}

}  // namespace gambol::sound
