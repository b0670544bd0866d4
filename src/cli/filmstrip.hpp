#pragma once

#include <deque>

#include "commands.hpp"
#include "gambol/render/frame.hpp"
#include "report.hpp"

namespace gambol::cli {

/// The last moments of a run as rows of pictures of one entity, for studying how it moves.
class Filmstrip {
 public:
  explicit Filmstrip(const FilmstripOptions& options) : options_(options) {}

  void after_tick(const world::World& world);
  void write(const world::World& world, Report& report) const;

 private:
  const FilmstripOptions& options_;
  std::deque<render::Frame> frames_;  // Each looks at the entity from in front.
};

}  // namespace gambol::cli
