// A guard finds its way through a doorway, until the door is shut. Needs only gambol::nav.

#include <iostream>

#include "gambol/nav/mesh.hpp"

int main() {
  using namespace gambol;
  using namespace gambol::nav;

  Level level;
  level.add({Geometry::box({{-10.0f, -1.0f, -5.0f}, {10.0f, 0.0f, 5.0f}})});
  level.add({Geometry::box({{0.0f, 0.0f, -5.0f}, {0.2f, 3.0f, 3.0f}})});
  const std::size_t door = level.add({Geometry::box({{0.0f, 0.0f, 3.0f}, {0.2f, 3.0f, 5.0f}}), {y_axis * 2.5f}});

  TileCache cache;
  Mesh mesh{level, {.radius_m = 0.4f, .height_m = 1.8f}, cache};
  const Request errand{.from = {-5.0f, 0.0f, 0.0f}, .to = {5.0f, 0.0f, 0.0f}};
  const Route while_open = mesh.find_route(errand);
  level.move(door, {});
  const Route once_shut = mesh.find_route(errand);

  std::cout << "The way is " << while_open.length_m(errand.from)
            << " m long. Once the door is shut, it ends at x = " << once_shut.corners.back().x << ".\n";
  return while_open.complete && while_open.length_m(errand.from) > 12.0f && !once_shut.complete ? 0 : 1;
}
