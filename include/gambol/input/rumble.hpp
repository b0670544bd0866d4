#pragma once

#include <vector>

#include "gambol/core/fields.hpp"

namespace gambol::input {

/// How hard a pad's two motors run, from 0 to 1.
struct Motors {
  float low = 0.0f;   ///< The heavy one: a thud.
  float high = 0.0f;  ///< The light one: a buzz.

  bool operator==(const Motors&) const = default;
};

struct RumbleSettings {
  float strength = 0.5f;
  float duration_s = 0.25f;
  float sharpness = 0.5f;  ///< 0 is all thud, 1 all buzz, and halfway both in full.

  void visit_fields(FieldVisitor& visit);
};

/// Mixes rumbles that overlap. Each dies away over the second half of its time.
class Rumble {
 public:
  void add(const RumbleSettings& settings) { running_.push_back({settings, settings.duration_s}); }
  void advance(float dt_s);
  Motors motors() const;

 private:
  struct Running {
    RumbleSettings settings;
    float left_s = 0.0f;
  };
  std::vector<Running> running_;
};

}  // namespace gambol::input
