import {
  Color,
  DoubleSide,
  FrontSide,
  type IUniform,
  type Material,
  MeshDepthMaterial,
  MeshLambertMaterial,
  ShaderChunk,
  Vector2,
  Vector4,
} from "three";
import { airUniforms, skyGlsl } from "./air";
import type { AssetCache } from "./assets";
import type { BlobName, GroundRecipe, MaterialRecipe, PoolName } from "./manifest";
import { pictureLayersOf, pictureOf, texelsOf, textOf } from "./unpack";

/**
 * GLSL to go into one of three.js's own shaders. Each key of a stage is a chunk to replace.
 * In its replacement, `&&&` stands for the chunk itself.
 */
interface Patch {
  declarations: string;
  fragmentDeclarations?: string;
  vertex: Record<string, string>;
  fragment: Record<string, string>;
  uniforms?: Record<string, IUniform>;
}

function patched<T extends Material>(material: T, patch: Patch): T {
  const apply = (code: string, declarations: string, chunks: Record<string, string>) =>
    code
      .replace(
        /#include <(\w+)>/g,
        (line, name: string) => chunks[name]?.replace("&&&", line) ?? line,
      )
      .replace("void main() {", `${declarations}\nvoid main() {`);
  material.onBeforeCompile = (shader) => {
    Object.assign(shader.uniforms, airUniforms, patch.uniforms);
    shader.vertexShader = apply(shader.vertexShader, patch.declarations, patch.vertex);
    const shared = patch.declarations.replace(/^\s*attribute .*$/gm, "");
    shader.fragmentShader = apply(
      shader.fragmentShader,
      shared + (patch.fragmentDeclarations ?? ""),
      patch.fragment,
    );
  };
  const key = JSON.stringify({ ...patch, uniforms: null });
  material.customProgramCacheKey = () => key;
  return material;
}

/** Each is where its pool was last filled from, and how far from there it reaches. */
export const poolUniforms = { trees: { value: new Vector4() }, grass: { value: new Vector4() } };

const copyDeclarations = `
  attribute vec4 copy_place;
  attribute vec4 copy_look;
  attribute vec2 copy_slope;
  uniform vec4 trees;
  uniform vec4 grass;
  uniform float seconds;`;

const turning = `
  vec2 east = vec2(cos(6.283185 * copy_look.w), sin(6.283185 * copy_look.w));
  mat3 turn = mat3(east.x, 0.0, east.y, 0.0, 1.0, 0.0, -east.y, 0.0, east.x);`;

/** Returns GLSL that sets `transformed` and `facing` to the place and the normal of a vertex. */
function placing(pool: PoolName | null, sway: number): string {
  if (pool === null) return "vec3 transformed = position; vec3 facing = normal;";
  if (pool === "impostors") {
    return `
      vec3 heart = copy_place.xyz + vec3(0.0, 0.5 * copy_place.w, 0.0);
      vec3 toward = isOrthographic || projectionMatrix[3][3] == 1.0 ? transpose(mat3(viewMatrix))[2] : normalize(cameraPosition - heart);
      vec3 right = normalize(vec3(toward.z + 0.00001, 0.0, -toward.x));
      vec3 corner = position.x * right + (position.y - 0.5) * cross(toward, right);
      vec3 transformed = heart + corner * copy_place.w * step(trees.w, distance(copy_place.xyz, trees.xyz));
      vec3 facing = normalize(1.3 * corner + 0.6 * toward + vec3(0.0, 0.5, 0.0));
      vMapUv.x = (vMapUv.x + round(asin(clamp(toward.y, 0.0, 1.0)) * 6.0 / PI)) / 4.0;`;
  }
  const shrinking =
    "1.0 - smoothstep(0.55, 0.9, distance(copy_place.xyz, cameraPosition) / grass.w)";
  return `${turning}
    vec3 transformed = turn * position * copy_place.w * (${pool === "grass" ? shrinking : "1.0"});
    transformed.y += dot(copy_slope, transformed.xz);
    transformed += copy_place.xyz;
    transformed.xz += ${(0.04 * sway).toFixed(4)} * uv.y * sin(1.7 * seconds + transformed.zx);
    vec3 facing = turn * normal;`;
}

/** Grass is darker at its roots, and an impostor has no shadows within it. */
const shading = {
  grass: "(0.4 + 0.75 * uv.y)",
  impostors: "(0.55 + 0.3 * position.y)",
  trees: "1.0",
  props: "1.0",
};

function tinting(recipe: MaterialRecipe, pool: PoolName | null): string {
  const own = recipe.isColoured ? "pow(shade.rgb, vec3(2.2))" : "vec3(1.0)";
  const ofCopy = pool && recipe.isCutout ? "copy_look.rgb" : "1.0";
  return `tint = vec4(${own} * ${ofCopy} * ${shading[pool ?? "props"]}, shade.a);`;
}

function pictureOrNull(cache: AssetCache, name: BlobName | null, isColour = false) {
  return name ? pictureOf(cache, name, { repeats: true, isColour }) : null;
}

export function surfaceMaterialOf(
  cache: AssetCache,
  recipe: MaterialRecipe,
  pool: PoolName | null,
): Promise<Material> {
  if (recipe.isWater && !pool) return waterMaterialOf(cache, recipe);
  return cache.get([recipe, pool], async (assets) => {
    const [map, normalMap, aoMap] = await Promise.all([
      pictureOrNull(assets, recipe.colourMap, true),
      pictureOrNull(assets, recipe.normalMap),
      pictureOrNull(assets, recipe.occlusionMap),
    ]);
    const color = new Color(...recipe.colour);
    const material = new MeshLambertMaterial({
      map,
      normalMap,
      aoMap,
      color,
      normalScale: new Vector2(1, -1),
      alphaTest: recipe.isCutout ? 0.5 : 0,
      side: recipe.isTwoSided ? DoubleSide : FrontSide,
      shadowSide: DoubleSide,
      emissive: color.clone().multiplyScalar(recipe.glows ? 6 : 0),
      emissiveMap: recipe.glows ? map : null,
    });
    const isLeafy = recipe.isCutout && (recipe.translucency > 0 || pool === "impostors");
    return patched(material, {
      declarations: `attribute vec4 shade;\nvarying vec4 tint;${pool ? copyDeclarations : ""}`,
      uniforms: poolUniforms,
      vertex: {
        beginnormal_vertex: `${placing(pool, recipe.translucency)} ${tinting(recipe, pool)} vec3 objectNormal = facing;`,
        begin_vertex: "",
      },
      fragment: {
        // Mipmaps thin a cutout, so its alpha is raised with the distance.
        color_fragment: `diffuseColor.rgb *= tint.rgb;
          #if defined(USE_ALPHATEST) && defined(USE_MAP)
            diffuseColor.a *= 1.0 + 0.12 * max(log2(length(fwidth(vMapUv) * vec2(textureSize(map, 0)))), 0.0);
          #endif`,
        // A leaf's normal is that of the whole plant, so both of its sides share one.
        normal_fragment_begin: isLeafy ? "&&&\nnormal = normalize(vNormal);" : "&&&",
        lights_lambert_pars_fragment: ShaderChunk.lights_lambert_pars_fragment.replace(
          /float dotNL = .*;/,
          (line) =>
            isLeafy
              ? "float dotNL = saturate(0.35 + 0.65 * dot(geometryNormal, directLight.direction));"
              : line,
        ),
        aomap_fragment: "&&&\nreflectedLight.indirectDiffuse *= tint.a;",
      },
    });
  });
}

/** three.js draws shadows with a material of its own, which would not place the copies. */
export function shadowMaterialOf(
  cache: AssetCache,
  pool: PoolName,
  recipe: MaterialRecipe,
): Promise<Material> {
  return cache.get(["shadow", pool, recipe], async () =>
    patched(new MeshDepthMaterial(), {
      declarations: copyDeclarations,
      uniforms: poolUniforms,
      vertex: { begin_vertex: placing(pool, 0) },
      fragment: {},
    }),
  );
}

const level = {
  declarations: "varying vec3 on_map;",
  vertex: { beginnormal_vertex: "on_map = position; vec3 objectNormal = vec3(0.0, 1.0, 0.0);" },
};

/** The ground's shader darkens the bed by its depth, so this is only the surface. */
function waterMaterialOf(cache: AssetCache, recipe: MaterialRecipe): Promise<Material> {
  return cache.get(["water", recipe], async (assets) =>
    patched(
      new MeshLambertMaterial({
        color: new Color(...recipe.colour).multiplyScalar(0.6),
        transparent: true,
      }),
      {
        ...level,
        uniforms: { ripples: { value: await pictureOrNull(assets, recipe.normalMap) } },
        fragmentDeclarations: `${skyGlsl} uniform sampler2D ripples; uniform float seconds;`,
        fragment: {
          normal_fragment_begin: "vec3 normal = viewMatrix[1].xyz;",
          opaque_fragment: `
          vec2 lean = texture(ripples, on_map.zx / 31.0 + 0.008 * seconds).xy + texture(ripples, on_map.xz / 4.3 - 0.04 * seconds).xy - 1.0;
          vec3 way = reflect(normalize(on_map - cameraPosition), normalize(vec3(0.35 * lean.x, 1.0, 0.35 * lean.y)));
          way.y = abs(way.y);
          float mirrored = 0.04 + 0.7 * pow(1.0 - way.y, 5.0);
          float cover = mix(0.35, 1.0, mirrored);
          gl_FragColor = vec4(mix(outgoingLight, sky_toward(way), mirrored / cover), cover);`,
        },
      },
    ),
  );
}

export function groundMaterialOf(cache: AssetCache, recipe: GroundRecipe): Promise<Material> {
  return cache.get(recipe, async (assets) => {
    const [glsl, maps, outerMaps, noise, colours, normals] = await Promise.all([
      textOf(assets, recipe.glsl),
      texelsOf(assets, recipe.maps),
      texelsOf(assets, recipe.outerMaps),
      texelsOf(assets, recipe.noise, { repeats: true }),
      pictureLayersOf(assets, recipe.colours),
      pictureLayersOf(assets, recipe.normals),
    ]);
    return patched(new MeshLambertMaterial(), {
      ...level,
      uniforms: {
        maps: { value: maps },
        outer_maps: { value: outerMaps },
        noise_map: { value: noise },
        layer_colours: { value: colours },
        layer_normals: { value: normals },
      },
      fragmentDeclarations: `
        uniform sampler2DArray maps, outer_maps, layer_colours, layer_normals;
        uniform sampler2D noise_map;
        ${glsl}`,
      fragment: {
        // The hills are not in the shadow map, since the ground's own maps have their shadows.
        color_fragment: `
          Ground ground = ground_at(on_map, length(vViewPosition));
          diffuseColor.rgb = ground.albedo * ground.hill_shade;`,
        normal_fragment_begin: "vec3 normal = mat3(viewMatrix) * ground.normal;",
        aomap_fragment: "reflectedLight.indirectDiffuse *= ground.open_sky;",
      },
    });
  });
}
