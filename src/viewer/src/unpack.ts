// Reads the layouts of src/exports/web/blob_store.cpp.

import {
  BufferAttribute,
  BufferGeometry,
  DataArrayTexture,
  DataTexture,
  InterleavedBuffer,
  InterleavedBufferAttribute,
  LinearFilter,
  LinearMipmapLinearFilter,
  NoColorSpace,
  RepeatWrapping,
  SRGBColorSpace,
  Texture,
} from "three";
import { MeshoptDecoder } from "three/addons/libs/meshopt_decoder.module.js";
import type { AssetCache, AssetReader, Bytes } from "./assets";
import type { BlobName, PackedMesh, Rows, Texels } from "./manifest";

const stepsAUnit = 1024;

async function inflated(assets: AssetReader, name: BlobName): Promise<Bytes> {
  const stream = new Blob([await assets.bytes(name)]).stream();
  return new Uint8Array(
    await new Response(stream.pipeThrough(new DecompressionStream("deflate"))).arrayBuffer(),
  );
}

export function textOf(cache: AssetCache, name: BlobName): Promise<string> {
  return cache.get(["text", name], async (assets) =>
    new TextDecoder().decode(await inflated(assets, name)),
  );
}

async function rowsOf(
  assets: AssetReader,
  { blob, count, stride }: Rows,
  mode = "ATTRIBUTES",
): Promise<Bytes> {
  const [coded] = await Promise.all([inflated(assets, blob), MeshoptDecoder.ready]);
  const rows = new Uint8Array(count * stride);
  MeshoptDecoder.decodeGltfBuffer(rows, count, stride, coded, mode);
  return rows;
}

export function geometryOf(cache: AssetCache, mesh: PackedMesh): Promise<BufferGeometry> {
  return cache.get(mesh, async (assets) => {
    const [indices, positions, surfaces] = await Promise.all([
      rowsOf(assets, mesh.indices, "TRIANGLES"),
      rowsOf(assets, mesh.positions),
      mesh.surfaces && rowsOf(assets, mesh.surfaces),
    ]);
    const geometry = new BufferGeometry();
    const metres = new Float32Array(new Int32Array(positions.buffer)).map(
      (steps) => steps / stepsAUnit,
    );
    geometry.setIndex(new BufferAttribute(new Uint32Array(indices.buffer), 1));
    geometry.setAttribute("position", new BufferAttribute(metres, 3));
    if (surfaces) {
      const words = new Int32Array(surfaces.buffer);
      const uv = new Float32Array(words.length / 2).map(
        (_, i) => (words[2 * i - (i % 2)] ?? 0) / stepsAUnit,
      );
      const signed = new InterleavedBuffer(new Int8Array(surfaces.buffer), 16);
      geometry.setAttribute("uv", new BufferAttribute(uv, 2));
      geometry.setAttribute("normal", new InterleavedBufferAttribute(signed, 3, 8, true));
      geometry.setAttribute(
        "shade",
        new InterleavedBufferAttribute(new InterleavedBuffer(surfaces, 16), 4, 12, true),
      );
    }
    geometry.computeBoundingBox();
    geometry.computeBoundingSphere();
    return geometry;
  });
}

/** Each copy is three vectors: its place and its scale, its tint and its turn, and its slope. */
export const floatsACopy = 10;

export function copiesOf(cache: AssetCache, rows: Rows): Promise<Float32Array> {
  return cache.get(["copies", rows], async (assets) => {
    const view = new DataView((await rowsOf(assets, rows)).buffer);
    const copies = new Float32Array(rows.count * floatsACopy);
    for (let copy = 0, to = 0; copy < rows.count; copy++) {
      const from = copy * rows.stride;
      for (let i = 0; i < 4; i++) copies[to++] = view.getInt32(from + 4 * i, true) / 128;
      for (let i = 0; i < 4; i++) copies[to++] = view.getUint8(from + 20 + i) / (i < 3 ? 64 : 255);
      for (let i = 0; i < 2; i++) copies[to++] = view.getInt8(from + 16 + i) / 64;
    }
    return copies;
  });
}

interface Sampling {
  repeats?: boolean;
  isColour?: boolean;
}

function filtered<T extends Texture>(texture: T, { repeats, isColour }: Sampling): T {
  if (repeats) {
    texture.wrapS = RepeatWrapping;
    texture.wrapT = RepeatWrapping;
    texture.anisotropy = 4;
  }
  texture.colorSpace = isColour ? SRGBColorSpace : NoColorSpace;
  texture.magFilter = LinearFilter;
  texture.minFilter = LinearMipmapLinearFilter;
  texture.generateMipmaps = true;
  texture.flipY = false;
  texture.needsUpdate = true;
  return texture;
}

async function bitmapOf(assets: AssetReader, name: BlobName): Promise<ImageBitmap> {
  return createImageBitmap(new Blob([await assets.bytes(name)]), {
    premultiplyAlpha: "none",
    colorSpaceConversion: "none",
  });
}

export function pictureOf(cache: AssetCache, name: BlobName, sampling: Sampling): Promise<Texture> {
  return cache.get([name, sampling], async (assets) =>
    filtered(new Texture(await bitmapOf(assets, name)), sampling),
  );
}

/** The file is a column of squares, and each becomes a layer. */
export function pictureLayersOf(cache: AssetCache, name: BlobName): Promise<Texture> {
  return cache.get(["layers", name], async (assets) => {
    const bitmap = await bitmapOf(assets, name);
    const { width, height } = bitmap;
    const context = new OffscreenCanvas(width, height).getContext("2d");
    if (!context) throw new Error("This browser cannot read pictures.");
    context.drawImage(bitmap, 0, 0);
    const texels = new Uint8Array(context.getImageData(0, 0, width, height).data.buffer);
    return filtered(new DataArrayTexture(texels, width, width, height / width), { repeats: true });
  });
}

export function texelsOf(
  cache: AssetCache,
  recipe: Texels,
  sampling: Sampling = {},
): Promise<Texture> {
  return cache.get(recipe, async (assets) => {
    const { width, height, layers, bands } = recipe;
    const texels = new Uint8Array(4 * width * height * layers);
    let filled = 0;
    for (const band of await Promise.all(bands.map((rows) => rowsOf(assets, rows)))) {
      texels.set(band, filled);
      filled += band.length;
    }
    return filtered(
      layers > 1
        ? new DataArrayTexture(texels, width, height, layers)
        : new DataTexture(texels, width, height),
      sampling,
    );
  });
}
