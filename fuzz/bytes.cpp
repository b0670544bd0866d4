// The targets whose input is a file's own bytes.

#include <array>

#include "bench.hpp"
#include "gambol/content/toml.hpp"
#include "gambol/core/archive.hpp"
#include "gambol/sound/decoder.hpp"
#include "scramble.hpp"
#include "target.hpp"
#include "value_bytes.hpp"

namespace gambol::fuzz {
namespace {

std::string mutate_bytes(const std::string& input, Random& random) { return scramble_bytes(input, random); }

std::vector<std::string> toml_seeds(Effort /*effort*/) {
  std::vector<std::string> seeds = samples("stock", ".toml", 1500);
  seeds.emplace_back(
      "\xFF\xFE"
      "a\0=\0'\0=\xD8\0\xDE'\0",
      14);  // UTF-16.
  return seeds;
}

bool run_toml(const std::string& input) {
  const Scratch folder{{{"file.toml", input}}};
  const Result<Value> table = content::load_toml(folder.path() / "file.toml");
  if (!table) require_helpful(table.error());
  return table.has_value();
}

std::vector<std::string> archive_seeds(Effort /*effort*/) {
  const Value value = Value::table({{"list", Value::List{1, 2.5, "text", Vec3{1.0f}, Entity{1, 1}, true, Value{}}},
                                    {"table", Value::table({{"a", Value::List{}}, {"b", false}})}});
  std::vector<std::string> seeds(1);
  append_value(seeds.front(), value);
  seeds.push_back(pack_archive({"save"}, value));
  return seeds;
}

/// As a whole file, and as what lies under the checksum, which nothing random would get past.
bool run_archive(const std::string& input) {
  const Result<Value> whole = unpack_archive({"save"}, input, "file");
  if (!whole) require_helpful(whole.error());
  const std::optional<Value> value = parse_value(input);
  if (!value) return whole.has_value();
  std::string again;
  append_value(again, *value);
  require(again == input, "a value has one binary form");
  return true;
}

std::vector<std::string> sound_seeds(Effort /*effort*/) {
  std::vector<std::string> seeds = samples("stock/sounds", ".ogg", 5000);
  using namespace std::string_literals;
  const std::string data = "data\x10\0\0\0"s + std::string(16, '\x3F');
  seeds.push_back("RIFF\0\0\0\0WAVEfmt \x10\0\0\0\1\0\2\0\x44\xAC\0\0\0\0\0\0\4\0\x10\0"s + data);
  seeds.push_back("RIFF\0\0\0\0WAVEfmt \x10\0\0\0\3\0\1\0\x44\xAC\0\0\0\0\0\0\4\0\x20\0"s + data);
  return seeds;
}

bool run_sound(const std::string& input) {
  const auto decoder =
      sound::Decoder::open(std::make_shared<const world::LoadedFile>(world::LoadedFile{"file", input}));
  if (!decoder) require_helpful(decoder.error());
  std::array<float, 1001> samples{};
  for (int round = 0; decoder && round < 2; ++round) {
    require((*decoder)->read(samples) <= samples.size(), "a decoder keeps to its buffer");
    for (const float sample : samples) require(std::abs(sample) <= 4.0f, "a sample is an ordinary number");
    (*decoder)->rewind();
  }
  return decoder.has_value();
}

}  // namespace

Target toml_target() { return {"toml", toml_seeds, mutate_bytes, run_toml}; }
Target archive_target() { return {"archive", archive_seeds, mutate_bytes, run_archive}; }
Target sound_target() { return {"sound", sound_seeds, mutate_bytes, run_sound}; }

}  // namespace gambol::fuzz
