// What src/exports/web/ says of a world. Lengths are in metres, with X east, Y up and Z south.
// An amount of light is the radiance that it would give a white surface.

export type Triple = [number, number, number];

/** The name of a blob, which is the hash of what it holds. */
export type BlobName = string;

/** Rows of equal length, coded by meshoptimizer and then by zlib. */
export interface Rows {
  blob: BlobName;
  count: number;
  stride: number;
}

export interface PackedMesh {
  indices: Rows;
  positions: Rows;
  surfaces: Rows | null;
}

export interface Texels {
  width: number;
  height: number;
  layers: number;
  bands: Rows[];
}

export interface MaterialRecipe {
  colourMap: BlobName | null;
  normalMap: BlobName | null;
  occlusionMap: BlobName | null;
  colour: Triple;
  isWater: boolean;
  isColoured: boolean;
  isCutout: boolean;
  isTwoSided: boolean;
  glows: boolean;
  castsShadow: boolean;
  translucency: number;
}

export interface SkyRecipe {
  picture: BlobName;
  white: number;
  haze: Triple;
  hazeAMetre: number;
  above: Triple;
  ambient: Triple;
  direct: Triple;
  toLight: Triple;
  exposure: number;
}

export interface GroundRecipe {
  glsl: BlobName;
  maps: Texels;
  outerMaps: Texels;
  noise: Texels;
  colours: BlobName;
  normals: BlobName;
}

/** A solid is not drawn, and a detail is drawn only from near by. */
export type Role = "ground" | "surroundings" | "distant water" | "built" | "detail" | "solid";

export interface Batch {
  role: Role;
  material: string;
  mesh: PackedMesh;
}

export type PoolName = "grass" | "trees" | "impostors" | "props";

export interface Scatter {
  pool: PoolName;
  copies: Rows;
  pieces: { mesh: PackedMesh; material: string }[];
}

export interface Lamp {
  at: Triple;
  light: Triple;
  range: number;
}

/** The yaw is in degrees, clockwise from north. */
export interface Place {
  at: Triple;
  yaw: number;
}

export interface Goal {
  at: Triple;
  reach: number;
  maze: string;
}

export interface Manifest {
  arrival: Place;
  overview: { eye: Triple; target: Triple };
  starts: (Place & { maze: string })[];
  goals: Goal[];
  sky: SkyRecipe;
  ground: GroundRecipe;
  water: string;
  materials: Record<string, MaterialRecipe>;
  batches: Batch[];
  scatters: Scatter[];
  lamps: Lamp[];
}
