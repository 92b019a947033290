import {
  type Camera,
  Frustum,
  Group,
  type Material,
  Matrix4,
  Mesh,
  type Texture,
  Vector3,
} from "three";
import type { Assets } from "./assets";
import { Collision } from "./collision";
import type { Batch, Manifest, MaterialRecipe, PoolName, Scatter } from "./manifest";
import { groundMaterialOf, poolUniforms, shadowMaterialOf, surfaceMaterialOf } from "./materials";
import { Instances, Pool, type PoolLimits, trianglesOf } from "./pools";
import { copiesOf, geometryOf, pictureOf } from "./unpack";

// A standalone headset can afford 150 draws and 500,000 triangles. The rest go to the sky, the
// visitors and the headset's guides.
const budget = { draws: 126, triangles: 450_000 };

const detailRange = 45;

const poolLimits: Record<PoolName, PoolLimits> = {
  impostors: { triangles: 90_000, range: 8000, slack: 200 },
  trees: { triangles: 60_000, range: 110, slack: 5 },
  props: { triangles: 50_000, range: 500, slack: 5 },
  grass: { triangles: 36_000, range: 30, slack: 1.5 },
};

function recipeOf(manifest: Manifest, name: string): MaterialRecipe {
  const recipe = manifest.materials[name];
  if (!recipe) throw new Error(`The material ${name} is missing.`);
  return recipe;
}

async function loadBatch(
  assets: Assets,
  manifest: Manifest,
  { role, material: name, mesh: packed }: Batch,
) {
  const isLand = role === "ground" || role === "surroundings";
  const recipe = isLand || role === "solid" ? null : recipeOf(manifest, name || manifest.water);
  let material: Promise<Material> | undefined;
  if (recipe) material = surfaceMaterialOf(assets, recipe, null);
  if (isLand) material = groundMaterialOf(assets, manifest.ground);
  const mesh = new Mesh(...(await Promise.all([geometryOf(assets, packed), material])));
  mesh.castShadow = role === "built" && recipe !== null && recipe.castsShadow;
  mesh.receiveShadow = role !== "surroundings";
  // The ground's shader is the dearest, so it is drawn after what may hide it.
  mesh.renderOrder = isLand ? 0.5 : 0;
  return { role, mesh, isWater: recipe?.isWater ?? false };
}

function loadScatter(assets: Assets, manifest: Manifest, scatter: Scatter): Promise<Instances> {
  const { pool } = scatter;
  const recipes = scatter.pieces.map((piece) => recipeOf(manifest, piece.material));
  return assets.get([scatter, recipes], async (own) => {
    const pieces = scatter.pieces.map(async (piece) => {
      const recipe = recipeOf(manifest, piece.material);
      const [geometry, material] = await Promise.all([
        geometryOf(own, piece.mesh),
        surfaceMaterialOf(own, recipe, pool),
      ]);
      const castsShadow = pool === "impostors" || (recipe.castsShadow && pool !== "grass");
      return {
        geometry,
        material,
        shadow: castsShadow ? await shadowMaterialOf(own, pool, recipe) : null,
      };
    });
    const instances = new Instances(
      ...(await Promise.all([copiesOf(own, scatter.copies), Promise.all(pieces)])),
    );
    // An impostor would lie in its own shadow.
    for (const mesh of instances.meshes) mesh.receiveShadow = pool !== "impostors";
    return instances;
  });
}

/** All that one manifest describes, ready to draw within the budget. */
export class Scenery {
  readonly root = new Group();
  readonly collision: Collision;
  private readonly pools: Record<PoolName, Pool>;
  private readonly main: Mesh[];
  private readonly details: Mesh[];

  static async load(assets: Assets, manifest: Manifest): Promise<Scenery> {
    const [panorama, batches, scatters] = await Promise.all([
      pictureOf(assets, manifest.sky.picture, { isColour: true }),
      Promise.all(manifest.batches.map((batch) => loadBatch(assets, manifest, batch))),
      Promise.all(manifest.scatters.map((scatter) => loadScatter(assets, manifest, scatter))),
    ]);
    return new Scenery(manifest, panorama, batches, scatters);
  }

  private constructor(
    readonly manifest: Manifest,
    readonly panorama: Texture,
    batches: Awaited<ReturnType<typeof loadBatch>>[],
    private readonly scatters: Instances[],
  ) {
    const meshesOf = (isWanted: (batch: (typeof batches)[number]) => boolean) =>
      batches.filter(isWanted).map(({ mesh }) => mesh);
    const geometriesOf = (isWanted: Parameters<typeof meshesOf>[0]) =>
      meshesOf(isWanted).map((mesh) => mesh.geometry);
    const poolOf = (name: PoolName) =>
      new Pool(
        scatters.filter((_, i) => manifest.scatters[i]?.pool === name),
        poolLimits[name],
        name === "trees" || name === "grass" ? poolUniforms[name].value : undefined,
      );
    this.main = meshesOf(({ role }) => role !== "solid" && role !== "detail");
    this.details = meshesOf(({ role }) => role === "detail");
    this.pools = {
      impostors: poolOf("impostors"),
      trees: poolOf("trees"),
      props: poolOf("props"),
      grass: poolOf("grass"),
    };
    this.collision = new Collision(
      geometriesOf(({ role }) => role === "ground"),
      geometriesOf(({ role }) => role === "solid"),
      geometriesOf(({ role, isWater }) => role === "built" && isWater),
    );
  }

  /** Instances pass from one scenery to the next, so they join this one only when it is shown. */
  assemble(): Group {
    for (const mesh of [
      ...this.main,
      ...this.details,
      ...this.scatters.flatMap(({ meshes }) => meshes),
    ])
      this.root.add(mesh);
    return this.root;
  }

  /** Shows as much as the budget allows, with what matters most first, and of that the nearest. */
  prepare(camera: Camera, drawsShadows: boolean): void {
    const eye = new Vector3().setFromMatrixPosition(camera.matrixWorld);
    const frustum = new Frustum().setFromProjectionMatrix(
      new Matrix4().multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse),
    );
    let { draws, triangles } = budget;

    const showMeshes = (meshes: Mesh[], range: number) => {
      const measured = meshes.map((mesh) => ({
        mesh,
        metres: mesh.geometry.boundingBox?.distanceToPoint(eye) ?? 0,
      }));
      for (const { mesh, metres } of measured.sort((one, other) => one.metres - other.metres)) {
        const { geometry, castShadow } = mesh;
        const isInView =
          geometry.boundingBox !== null && frustum.intersectsBox(geometry.boundingBox);
        const isDrawn =
          isInView && metres < range && draws > 0 && trianglesOf(geometry) <= triangles;
        // What is out of view may still cast a shadow into it.
        mesh.visible = isDrawn || (castShadow && drawsShadows);
        draws -= isDrawn ? 1 : 0;
        triangles -= isDrawn ? trianglesOf(geometry) : 0;
      }
    };
    const showPool = (pool: Pool) => {
      pool.follow(eye);
      for (const member of pool.members) {
        const count =
          draws < member.meshes.length
            ? 0
            : Math.min(member.count, Math.floor(triangles / member.triangles));
        for (const mesh of member.meshes) {
          mesh.geometry.instanceCount = count;
          mesh.visible = count > 0;
        }
        draws -= count > 0 ? member.meshes.length : 0;
        triangles -= count * member.triangles;
      }
    };
    showMeshes(this.main, Infinity);
    showPool(this.pools.impostors);
    showPool(this.pools.trees);
    showPool(this.pools.props);
    showMeshes(this.details, detailRange);
    showPool(this.pools.grass);
  }
}
