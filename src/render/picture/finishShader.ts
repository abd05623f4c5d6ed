import { GLOW, LENS } from '../../content/lights.ts';

/** From the drawn picture to the canvas: it fills the canvas whatever the resolution, smooths edges and adds the glow. */
export const FINISH_SHADER = /* glsl */ `
uniform sampler2D picture;
uniform sampler2D glow;
uniform vec2 drawnShare;
uniform vec2 texel;

vec3 read(vec2 at) {
  return textureLod(picture, min(at, drawnShare - 0.5 * texel), 0.0).rgb;
}

// Where the four corners of a pixel differ there is an edge, and the pixel is blended along it.
vec3 smoothed(vec2 at) {
  const vec3 BRIGHTNESS = vec3(0.3, 0.55, 0.15);
  vec3 middle = read(at);
  vec4 corners = BRIGHTNESS * mat4x3(
    read(at - 0.5 * texel), read(at + vec2(0.5, -0.5) * texel), read(at + vec2(-0.5, 0.5) * texel), read(at + 0.5 * texel));
  vec2 along = vec2(dot(corners, vec4(1.0, 1.0, -1.0, -1.0)), dot(corners, vec4(-1.0, 1.0, -1.0, 1.0)));
  float contrast = length(along);
  if (contrast < 0.06) return middle;
  // The nearer an edge is to level or upright, the longer its stairs.
  along = clamp(along / (min(abs(along.x), abs(along.y)) + 0.22 * contrast), -3.0, 3.0) * texel;
  vec3 blend = 0.25 * (read(at + 0.17 * along) + read(at - 0.17 * along) + read(at + 0.55 * along) + read(at - 0.55 * along));
  return mix(middle, blend, min(1.0, 20.0 * contrast - 1.2));
}

void main() {
#ifdef SMOOTH_EDGES
  vec3 colour = smoothed(vAt * drawnShare);
#else
  vec3 colour = read(vAt * drawnShare);
#endif
#ifdef GLOW
  // Added as light, of which the screen's colour is about the square root.
  vec3 light = colour * colour;
  colour = sqrt(light + ${GLOW.strength.toFixed(2)} * textureLod(glow, vAt, 0.0).rgb * (1.0 - 0.7 * light));
  // The tone curve flattens the picture. This gives some depth back, and a lens's dim corners, which are cool.
  colour += ${LENS.contrast.toFixed(2)} * colour * (1.0 - colour) * (2.0 * colour - 1.0) * min(1.0, 3.0 * dot(colour, vec3(0.33)));
  float outward = 2.0 * dot(vAt - 0.5, vAt - 0.5);
  colour *= 1.0 - vec3(${LENS.cornerLoss.join(', ')}) * (outward * outward);
#endif
  gl_FragColor = vec4(colour, 1.0);
}`;
