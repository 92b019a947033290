// Loading this file replaces the fog and the tone mapping in all of three.js's shaders.

import { ShaderChunk, type Texture, Vector3 } from "three";
import toneCurve from "../../render/tone_curve.h";

/** In GLSL ES a local can be `const` only if the compiler knows its value. */
function inGlslEs(header: string): string {
  return header.replace(/^#include.*$/m, "").replace(/^( +)const /gm, "$1");
}

// The picture ends as the renderer's does: with haze in linear light, and then the same curve.
ShaderChunk.tonemapping_pars_fragment = `
  #define WEND_CONSTANT const
  #define WEND_FUNCTION
  ${inGlslEs(toneCurve)}
  uniform float toneMappingExposure;
  vec3 CustomToneMapping(vec3 light) { return tone_map(light, toneMappingExposure); }`;
ShaderChunk.tonemapping_fragment = `
  #ifdef USE_FOG
    gl_FragColor.rgb = mix(haze, gl_FragColor.rgb, exp(-fogDensity * vFogDepth));
  #endif
  ${ShaderChunk.tonemapping_fragment}`;
ShaderChunk.fog_pars_fragment += "\nuniform vec3 haze;";
ShaderChunk.fog_fragment = "";

/** Every material shares these. */
export const airUniforms = {
  haze: { value: new Vector3() },
  panorama: { value: null as Texture | null },
  white: { value: 1 },
  seconds: { value: 0 },
};

export const skyGlsl = `
  uniform sampler2D panorama;
  uniform float white;
  vec3 sky_toward(vec3 way) {
    vec2 place = vec2(atan(way.x, -way.z) / 6.283185 + 0.5, clamp(acos(way.y) / 3.141593, 0.001, 0.999));
    return white * textureLod(panorama, place, 0.0).rgb;
  }`;
