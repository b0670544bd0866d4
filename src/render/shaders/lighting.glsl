// For each cell of the view, where its list of lamps starts, times 512, plus its length. Then the lists.
uniform isamplerBuffer cells;
// The same as `lamps`, but quicker to read where neighbouring pixels want different ones.
uniform samplerBuffer lamp_texels;

float sunlit(Point point) {
  vec4 cascade = cascades[0];
  float layer = 0.0;
  float blur_m = 0.0;
#if FINE
  vec2 across = (to_sun * vec4(point.position, 1.0)).xy;
  for (int i = 1; i < 3; ++i) {
    if (float(i) < cascade_count && length(across - cascade.xy) * cascade.z > 0.47) {
      cascade = cascades[i];
      layer = float(i);
    }
  }
  blur_m = cascade.w * (layer == 0.0 ? 3.0 : 1.7);
#endif
  return sunlit(sun_place(cascade, point.position, point.normal, blur_m), layer, blur_m * cascade.z);
}

vec3 lamp_light(Point point, Lamp lamp) {
  vec3 to_lamp = lamp.position - point.position;
  float squared = dot(to_lamp, to_lamp) + 1e-6;
  float per_distance = inversesqrt(squared);
  to_lamp *= per_distance;
  return lamp.color * lamp_reach(lamp, to_lamp, squared * per_distance) * respond(point, to_lamp, 0.2);
}

vec3 shadowed_light(Point point, int layer) {
  float off_m = 0.01 + 0.006 * distance(lamps[layer].position, point.position);
  vec4 at = spot_place(layer, point.position + point.normal * off_m);
  return lamp_light(point, lamps[layer]) * soft_shadow(spot_shadows, at, 0.002);
}

Lamp fetch_lamp(int index) {
  vec4 place = texelFetch(lamp_texels, 3 * index);
  vec4 color = texelFetch(lamp_texels, 3 * index + 1);
  vec4 aim = texelFetch(lamp_texels, 3 * index + 2);
  return Lamp(place.xyz, place.w, color.rgb, color.w, aim.xyz, aim.w);
}

vec3 lamps_light(Point point) {
  vec3 sum = vec3(0.0);
#if LAMPS
  ivec2 tile = ivec2(gl_FragCoord.xy * pixel_share * vec2(cell_counts.xy));
  ivec3 cell = min(ivec3(tile, int(1.5 * inversesqrt(gl_FragCoord.w))), cell_counts - 1);
  int list = texelFetch(cells, (cell.z * cell_counts.y + cell.y) * cell_counts.x + cell.x).x;
  int next = list >> 9;
  int end = next + (list & 511);
  do {  // With its test at the top, a software renderer would run the body once more than it needs to.
    sum += lamp_light(point, fetch_lamp(texelFetch(cells, next).x));
  } while (++next < end);
#endif
#if SPOT_SHADOWS
  sum += shadowed_light(point, 0);
#if FINE
  for (int layer = 1; layer < shadowed_count; ++layer) sum += shadowed_light(point, layer);
#endif
#endif
  return sum;
}

vec3 light_on(Point point, float openness) {
  vec3 sun = sun_color * respond(point, sun_direction, 0.0);
#if SUN_SHADOWS
  sun *= sunlit(point);
#endif
  return ambient_light(point) * openness + sun + lamps_light(point);
}
