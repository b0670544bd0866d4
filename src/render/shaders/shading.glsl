// How a surface answers light.

// Leaves lie many deep, and are small enough to be shaded wholly at their corners.
#define VERTEX_SHADED (VERTEX_LIT == 1 && FOLIAGE == 1 && LAMPS + SPOT_SHADOWS + EMISSION_MAP + HDR == 0)

uniform sampler2DArrayShadow sun_shadows;

struct Point {
  vec3 position;
  vec3 normal;
  vec3 to_eye;
  vec3 matte;   // The share of light that it scatters,
  vec3 mirror;  // and that it reflects when seen head on.
  float roughness;
};

// What a unit of light from one direction sends to the eye. `lean` lets it wash a surface that it only grazes.
vec3 respond(Point point, vec3 to_light, float lean) {
  float facing = dot(point.normal, to_light) + lean;
#if FOLIAGE
  float through = saturate(-dot(point.to_eye, to_light));
  return point.matte * (saturate(facing * 0.55 + 0.45) + vec3(0.4, 0.4, 0.1) * through * through);
#else
  facing = saturate(facing);
  // Brighter at a slant than it should be, which rounds shapes and keeps the ground lit under a low sun.
  vec3 sent = point.matte * (facing * (1.6 - 0.6 * facing));
#if SHINY
  // GGX, with Kelemen's stand-in for shadowing and Fresnel.
  vec3 halfway = normalize(to_light + point.to_eye + 1e-5);
  float spread = point.roughness * point.roughness;
  float aligned = saturate(dot(point.normal, halfway));
  float lobe = aligned * aligned * (spread * spread - 1.0) + 1.00001;
  float square_on = dot(to_light, halfway);
  float shine = spread * spread / (lobe * lobe * max(square_on * square_on, 0.1) * (spread * 4.0 + 2.0));
  sent += point.mirror * (min(shine, 150.0) * facing);
#endif
  return sent;
#endif
}

vec3 ambient_light(Point point) {
  vec3 around = mix(ground_light, sky_light, point.normal.y * 0.5 + 0.5);
  // A little from the side, so that two walls in shade still differ.
  around *= 1.0 + 0.18 * dot(point.normal.xz, vec2(sun_direction.z, -sun_direction.x));
  vec3 sent = point.matte * around;
  float grazing = 1.0 - saturate(dot(point.normal, point.to_eye));
  grazing *= grazing;
#if SKINNED
  sent += (point.matte + 0.1) * sky_light * (0.7 * grazing * grazing);  // A rim that sets characters off.
#endif
#if SHINY
  float up = reflect(-point.to_eye, point.normal).y;
  vec3 seen = mix(ground_light, mix(horizon, zenith, sqrt(saturate(up))) * sky_reflection, smoothstep(-0.1, 0.05, up));
  float gloss = 1.0 - point.roughness;
  sent += mix(around, seen, gloss) * mix(point.mirror, vec3(1.0), grazing * grazing * gloss * gloss);
#endif
  return sent;
}

// A place for looking up in one of the sun's maps, from -0.5 to 0.5 across it. It lies a little off the surface, to keep
// that from shadowing itself. Leaves shade only those well behind them.
vec3 sun_place(vec4 cascade, vec3 position, vec3 normal, float blur_m) {
  float off_m = cascade.w + blur_m + (FOLIAGE != 0 ? 0.12 : 0.0);
  vec3 at = (to_sun * vec4(position + normal * off_m, 1.0)).xyz;
  return vec3((at.xy - cascade.xy) * cascade.z, at.z);
}

// `at` is as for texture(), and `radius` is a share of the map.
float soft_shadow(sampler2DArrayShadow map, vec4 at, float radius) {
#if FINE
  float lit = 0.0;
  for (int i = 0; i < 12; ++i) {
    float angle = float(i) * 2.39996;
    lit += texture(map, at + vec4(vec2(cos(angle), sin(angle)) * (sqrt((float(i) + 0.5) / 12.0) * radius), 0.0, 0.0));
  }
  return lit / 12.0;
#else
  return texture(map, at);
#endif
}

// `at` is from sun_place(). Shadows fade away at the edge of the last map.
float sunlit(vec3 at, float layer, float radius) {
  float beyond = layer + 1.0 < cascade_count ? 0.0 : saturate(max(dot(at.xy, at.xy) * 14.0 - 2.4, at.z * 20.0 - 19.0));
  return max(soft_shadow(sun_shadows, vec4(at.xy + 0.5, layer, at.z), radius), max(beyond, FOLIAGE != 0 ? 0.2 : 0.0));
}
