#include "gambol/render/renderer.hpp"
#include "gl.hpp"

namespace gambol::render {

Quality default_quality() { return gl::is_software() ? Quality::Low : Quality::High; }

RenderSettings RenderSettings::for_quality(Quality quality) {
  switch (quality) {
    case Quality::Low:
      return {.samples = 1,
              .sun_shadow_maps = 1,
              .spot_shadow_maps = 1,
              .shadow_px = 1024,
              .lights = 48,
              .scatter_reach = 26.0f,
              .crowd_error_px = 1.2f,
              .fine = false,
              .ambient_occlusion = false,
              .bloom = false};
    case Quality::Medium:
      return {.samples = 2,
              .sun_shadow_maps = 2,
              .spot_shadow_maps = 2,
              .shadow_px = 1536,
              .lights = 128,
              .scatter_reach = 110.0f,
              .ambient_occlusion = false};
    case Quality::High: break;
  }
  return {};
}

}  // namespace gambol::render
