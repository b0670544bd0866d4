#include "gambol/sound/decoder.hpp"

#include "support/support.hpp"
#include "wav_file.hpp"

namespace gambol::test {
namespace {

using ::testing::FloatNear;
using ::testing::Pointwise;

Result<std::unique_ptr<sound::Decoder>> open_sound(std::string bytes) {
  return sound::Decoder::open(std::make_shared<world::LoadedFile>(world::LoadedFile{"a.wav", std::move(bytes)}));
}

std::vector<float> rest_of(sound::Decoder& decoder) {
  std::vector<float> samples;
  std::array<float, 1001> piece{};
  while (const std::size_t count = decoder.read(piece))
    samples.insert(samples.end(), piece.data(), piece.data() + count);
  return samples;
}

std::string refusal_of(std::string bytes) {
  const auto decoder = open_sound(std::move(bytes));
  return decoder ? "" : decoder.error().text();
}

std::string stock_file(const std::string& path) { return read_bytes(source_path("stock") / path).value(); }

TEST(Decoder, ReadsEveryKindOfWav) {
  const std::vector<float> samples{0.0f, -1.0f, 0.5f, -0.25f, 0.984375f, 0.125f};
  for (const auto& [bits, encoding] : {std::pair{8, 1}, {16, 1}, {24, 1}, {32, 1}, {32, 3}, {64, 3}}) {
    for (const int channels : {1, 2}) {
      for (const bool extensible : {false, true}) {
        const WavFile file{{samples.begin(), samples.end()}, 11'025, channels, bits, encoding, extensible,
                           riff_chunk("LIST", "odd")};
        const auto decoder = open_sound(file.bytes()).value();
        EXPECT_EQ(decoder->format().rate_hz, 11'025);
        EXPECT_EQ(decoder->format().channels, channels);
        EXPECT_EQ(decoder->format().frames * channels, samples.size());
        EXPECT_EQ(rest_of(*decoder), samples) << bits << " bits, encoding " << encoding;
      }
    }
  }
}

TEST(Decoder, ReadsAWavFromAPipeAndTamesItsNumbers) {
  std::string bytes = WavFile{.samples = {0.5, std::nan(""), 1e30}, .bits = 32, .encoding = 3}.bytes();
  bytes.replace(bytes.find("data") + 4, 4, "\xFF\xFF\xFF\xFF");
  EXPECT_THAT(rest_of(*open_sound(bytes).value()), ElementsAre(0.5f, 0.0f, 4.0f));
}

TEST(Decoder, ReadsOggToItsLastSampleAndAgain) {
  const auto decoder = open_sound(stock_file("sounds/checkpoint.ogg") + "TAG that some players add").value();
  const std::vector<float> samples = rest_of(*decoder);
  EXPECT_EQ(decoder->format().frames, 64'000U);
  EXPECT_EQ(samples.size(), 128'000U);
  EXPECT_NEAR(std::ranges::max(samples), 0.8f, 0.1f);
  decoder->rewind();
  EXPECT_TRUE(rest_of(*decoder) == samples);
}

TEST(Decoder, NamesWhatIsWrong) {
  const std::string wav = WavFile::tone(440, 0.1).bytes();
  const std::string ogg = stock_file("sounds/checkpoint.ogg");
  EXPECT_THAT(refusal_of(""), HasSubstr("a.wav: the file is empty"));
  EXPECT_THAT(refusal_of("ID3\4..."), HasSubstr("an MP3 file, which Gambol cannot play; export it as WAV"));
  EXPECT_THAT(refusal_of(wav.substr(0, 200)), HasSubstr("cut short"));
  EXPECT_THAT(refusal_of(WavFile{}.bytes()), HasSubstr("holds no samples"));
  EXPECT_THAT(refusal_of(WavFile{.samples = {0}, .encoding = 2}.bytes()), HasSubstr("compressed"));
  EXPECT_THAT(refusal_of(WavFile{.samples = {0}, .rate_hz = 0}.bytes()), HasSubstr("0 Hz"));
  EXPECT_THAT(refusal_of(WavFile::tone(440, 0.1, 6).bytes()), HasSubstr("6 channels; export it as mono or stereo"));
  EXPECT_THAT(refusal_of(ogg + ogg), HasSubstr("more than one stream"));
  EXPECT_THAT(refusal_of(ogg.substr(0, ogg.rfind("OggS"))), HasSubstr("cut short"));
}

TEST(Decoder, RefusesAnOggWithAnyByteChangedOrLost) {
  const std::string ogg = stock_file("sounds/checkpoint.ogg");
  for (std::size_t at = 0; at < ogg.size(); at += at < 200 ? 1 : 97) {
    std::string changed = ogg;
    changed[at] = static_cast<char>(~changed[at]);
    EXPECT_FALSE(open_sound(changed)) << at;
    EXPECT_FALSE(open_sound(ogg.substr(0, at))) << at;
  }
}

TEST(Decoder, KeepsWithinAWavWhateverItsHeaderSays) {
  const std::string wav = WavFile{.samples = {0.1, 0.2, 0.3, 0.4}, .extensible = true}.bytes();
  for (std::size_t at = 0; at < wav.size(); ++at) {
    EXPECT_FALSE(open_sound(wav.substr(0, at))) << at;
    for (const char byte : {'\0', '\1', '\3', '\x11', '\xFF'}) {
      std::string changed = wav;
      changed[at] = byte;
      const auto decoder = open_sound(changed);
      if (!decoder) continue;
      EXPECT_LE(rest_of(**decoder).size(), 4U) << at;
    }
  }
}

TEST(StockSounds, AreLevelAndNeitherClipNorClick) {
  int count = 0;
  for (const char* folder : {"sounds", "music"}) {
    for (const auto& entry : std::filesystem::directory_iterator{source_path("stock") / folder}) {
      SCOPED_TRACE(entry.path().filename());
      const auto decoder = open_sound(read_bytes(entry.path()).value()).value();
      const std::vector<float> samples = rest_of(*decoder);
      const auto [low, high] = std::minmax_element(samples.begin(), samples.end());
      EXPECT_NEAR(std::max(-*low, *high), 0.8f, 0.15f);
      EXPECT_NEAR(std::accumulate(samples.begin(), samples.end(), 0.0) / static_cast<double>(samples.size()), 0, 0.002);
      // A loop must end as it begins, and anything else in silence.
      const auto channels = static_cast<std::size_t>(decoder->format().channels);
      EXPECT_THAT(std::vector(samples.data(), samples.data() + channels),
                  Pointwise(FloatNear(0.05f), std::vector(&samples[samples.size() - channels], &samples.back() + 1)));
      ++count;
    }
  }
  EXPECT_EQ(count, 58);
}

TEST(StockSounds, AreWhatTheirScriptMakes) {
  const Output output =
      Folder{}.shell("python3 -B " + quote(source_path("art/sound/make_sounds.py")) +
                     " --no-music --out made && diff -r -x '*.ogg' made/sounds " + quote(source_path("stock/sounds")));
  EXPECT_EQ(output.status, 0) << output.out << output.err;
}

}  // namespace
}  // namespace gambol::test
