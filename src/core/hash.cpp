#include "gambol/core/hash.hpp"

#include <bit>

#include <fmt/format.h>
#include <xxhash.h>

#include "value_bytes.hpp"

namespace gambol {

static_assert(std::endian::native == std::endian::little, "hashes and archives are little-endian");

std::uint64_t hash_bytes(std::string_view bytes, std::uint64_t seed) { return XXH64(bytes.data(), bytes.size(), seed); }

std::string hash_text(std::uint64_t hash) { return fmt::format("{:016x}", hash); }

void Hasher::add_word(std::uint64_t word) { append_raw(bytes_, word); }

void Hasher::add_floats(std::span<const float> numbers) {
  bytes_.append(reinterpret_cast<const char*>(numbers.data()), numbers.size_bytes());
}

std::size_t Hasher::begin_list(std::size_t size) {
  add_word(size);
  return size;
}

bool Hasher::visit_presence(bool present) {
  visit_plain(present);
  return present;
}

void Hasher::visit_integer(std::int64_t& number, Range /*range*/) { append_raw(bytes_, number); }
void Hasher::visit_floats(std::span<float> numbers, Range /*range*/) { add_floats(numbers); }
void Hasher::visit_choice(std::size_t& index, std::span<const std::string_view> /*names*/) { add_word(index); }
void Hasher::visit_plain(bool& flag) { bytes_ += flag ? '\1' : '\0'; }
void Hasher::visit_plain(std::string& text) {
  add_word(text.size());
  bytes_ += text;
}
void Hasher::visit_plain(Quat& rotation) { add_floats(std::array{rotation.x, rotation.y, rotation.z, rotation.w}); }
void Hasher::visit_plain(Color& color) { add_floats({&color.linear.x, 3}); }
void Hasher::visit_plain(Entity& entity) { add_word(entity.bits()); }
void Hasher::visit_plain(Value& value) { append_value(bytes_, value); }

}  // namespace gambol
