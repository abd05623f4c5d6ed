/**
 * GLSL that spreads a square's corners round a line between two points in view space, as wide on the screen at both
 * ends. `place` comes back in radii from the middle (x along, y across), with the straight part's half length in z.
 */
export const CAPSULE_CORNER = /* glsl */ `
  vec3 capsuleCorner(vec3 head, vec3 tail, float screenRadius, vec2 corner, out vec3 place) {
    const float NEAREST = -0.5;
    if (tail.z > NEAREST && head.z < NEAREST) tail = mix(head, tail, (NEAREST - head.z) / (tail.z - head.z));
    if (head.z > NEAREST && tail.z < NEAREST) head = mix(tail, head, (NEAREST - tail.z) / (head.z - tail.z));
    vec2 span = tail.xy / tail.z - head.xy / head.z;
    vec2 along = length(span) > 1e-6 ? normalize(span) : vec2(1.0, 0.0);
    float halfLength = 0.5 * length(span) / screenRadius;
    place = vec3(corner.x * (1.0 + halfLength), corner.y, halfLength);
    vec3 end = corner.x > 0.0 ? head : tail;
    return end + vec3(along * corner.x + vec2(-along.y, along.x) * corner.y, 0.0) * screenRadius * -end.z;
  }

  // With w at 1, varyings run evenly across the screen. What lies behind the camera is sent out of view.
  vec4 flatClipPosition(vec3 seen) {
    vec4 clip = projectionMatrix * vec4(seen, 1.0);
    return clip.w > 0.0 ? clip / clip.w : vec4(0.0, 0.0, -2.0, 1.0);
  }`;

/** GLSL for the distance from a capsule's spine, in radii. */
export const CAPSULE_DISTANCE = /* glsl */ `
  float capsuleDistance(vec3 place) {
    return length(vec2(max(0.0, abs(place.x) - place.z), place.y));
  }`;
