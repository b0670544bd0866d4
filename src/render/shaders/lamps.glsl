struct Lamp {
  vec3 position;
  float per_range;
  vec3 color;
  float cone_scale;
  vec3 direction;
  float cone_offset;
};

layout(std140) uniform Lamps {
  ivec3 cell_counts;
  int shadowed_count;  // The first lamps. Each has a layer of the shadow map, and is in no cell.
  mat4 to_spot[4];
  Lamp lamps[256];
};

uniform sampler2DArrayShadow spot_shadows;

// The share of a lamp's light that comes a distance along a line towards it.
float lamp_reach(Lamp lamp, vec3 to_lamp, float distance_m) {
  float reach = max(1.0 - distance_m * lamp.per_range, 0.0);
  float aimed = saturate(lamp.cone_offset - dot(to_lamp, lamp.direction) * lamp.cone_scale);
  return reach * reach * aimed * aimed * (3.0 - 2.0 * aimed);
}

// For looking up in spot_shadows.
vec4 spot_place(int layer, vec3 position) {
  vec4 clip = to_spot[layer] * vec4(position, 1.0);
  vec3 at = clip.xyz / max(clip.w, 1e-4) * 0.5 + 0.5;
  return vec4(at.xy, float(layer), at.z);
}
