#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "gambol/core/fields.hpp"

namespace gambol {

/// XXH64.
std::uint64_t hash_bytes(std::string_view bytes, std::uint64_t seed = 0);

/// Sixteen hexadecimal digits, as the command line prints a hash.
std::string hash_text(std::uint64_t hash);

/// Hashes fields by value, at fixed widths, and floats by their bits. Names are left out, so renaming is free.
class Hasher final : public FieldVisitor {
 public:
  template <class T>
  void add(const T& object) {
    show_fields(*this, object);
  }
  void add_floats(std::span<const float> numbers);

  std::uint64_t result() const { return hash_bytes(bytes_); }

 private:
  bool enter_field(std::string_view /*name*/) override { return true; }
  void enter_item(std::size_t /*index*/) override {}
  void leave() override {}
  bool begin_table() override { return true; }
  void note_key(const std::string& key) override { add(key); }
  std::size_t begin_list(std::size_t size) override;
  bool visit_presence(bool present) override;

  void visit_integer(std::int64_t& number, Range range) override;
  void visit_floats(std::span<float> numbers, Range range) override;
  void visit_choice(std::size_t& index, std::span<const std::string_view> names) override;
  void visit_plain(bool& flag) override;
  void visit_plain(std::string& text) override;
  void visit_plain(Quat& rotation) override;
  void visit_plain(Color& color) override;
  void visit_plain(Entity& entity) override;
  void visit_plain(Value& value) override;

  void add_word(std::uint64_t word);

  std::string bytes_;
};

}  // namespace gambol
