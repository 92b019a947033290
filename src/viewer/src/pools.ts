import {
  type BufferGeometry,
  DynamicDrawUsage,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  type Material,
  Mesh,
  Vector3,
  type Vector4,
} from "three";
import { floatsACopy } from "./unpack";

export function trianglesOf(geometry: BufferGeometry): number {
  return (geometry.index?.count ?? 0) / 3;
}

/** The copies of one model, of which those that are near are drawn, in one draw for each material. */
export class Instances {
  readonly meshes: Mesh<InstancedBufferGeometry>[];
  readonly triangles: number;
  private readonly buffer: InstancedInterleavedBuffer;
  count = 0;

  constructor(
    readonly copies: Float32Array,
    pieces: { geometry: BufferGeometry; material: Material; shadow: Material | null }[],
  ) {
    this.buffer = new InstancedInterleavedBuffer(new Float32Array(copies.length), floatsACopy);
    this.buffer.setUsage(DynamicDrawUsage);
    this.triangles = pieces.reduce((sum, { geometry }) => sum + trianglesOf(geometry), 0);
    this.meshes = pieces.map(({ geometry, material, shadow }) => {
      const instanced = new InstancedBufferGeometry().copy(geometry as InstancedBufferGeometry);
      instanced.setAttribute("copy_place", new InterleavedBufferAttribute(this.buffer, 4, 0));
      instanced.setAttribute("copy_look", new InterleavedBufferAttribute(this.buffer, 4, 4));
      instanced.setAttribute("copy_slope", new InterleavedBufferAttribute(this.buffer, 2, 8));
      const mesh = new Mesh(instanced, material);
      mesh.frustumCulled = false;
      mesh.receiveShadow = true;
      mesh.castShadow = shadow !== null;
      mesh.customDepthMaterial = shadow ?? undefined;
      return mesh;
    });
  }

  /** Returns how far each copy is from `eye`. */
  rangesFrom({ x, y, z }: Vector3): Float32Array {
    const { copies } = this;
    const ranges = new Float32Array(copies.length / floatsACopy);
    for (let i = 0, at = 0; i < ranges.length; i++, at += floatsACopy) {
      ranges[i] = Math.sqrt(
        ((copies[at] ?? 0) - x) ** 2 +
          ((copies[at + 1] ?? 0) - y) ** 2 +
          ((copies[at + 2] ?? 0) - z) ** 2,
      );
    }
    return ranges;
  }

  showWithin(ranges: Float32Array, reach: number): void {
    const { array } = this.buffer;
    let to = 0;
    ranges.forEach((range, copy) => {
      for (let i = 0; range < reach && i < floatsACopy; i++)
        array[to++] = this.copies[copy * floatsACopy + i] ?? 0;
    });
    this.count = to / floatsACopy;
    this.buffer.clearUpdateRanges();
    this.buffer.addUpdateRange(0, Math.max(to, 1));
    this.buffer.needsUpdate = true;
  }

  dispose(): void {
    for (const mesh of this.meshes) mesh.geometry.dispose();
  }
}

export interface PoolLimits {
  triangles: number;
  /** Metres. */
  range: number;
  /** The pool is filled again when the eye has moved so many metres. */
  slack: number;
}

/** Models that share an allowance of triangles, which goes to the copies nearest the eye. */
export class Pool {
  private readonly filledFrom = new Vector3(Infinity, 0, 0);

  /** A shader learns from `extent` where the pool was filled from, and how far it reaches. */
  constructor(
    readonly members: Instances[],
    private readonly limits: PoolLimits,
    private readonly extent?: Vector4,
  ) {}

  follow(eye: Vector3): void {
    if (eye.distanceTo(this.filledFrom) < this.limits.slack) return;
    this.filledFrom.copy(eye);
    const rings = 512;
    const ringWidth = this.limits.range / rings;
    const costs = new Float32Array(rings);
    const measured = this.members.map((member) => ({ member, ranges: member.rangesFrom(eye) }));
    for (const { member, ranges } of measured) {
      for (const range of ranges) {
        const ring = Math.floor(range / ringWidth);
        if (ring < rings) costs[ring] = (costs[ring] ?? 0) + member.triangles;
      }
    }
    let spent = 0;
    const firstTooDear = costs.findIndex((cost) => {
      spent += cost;
      return spent > this.limits.triangles;
    });
    const reach = ringWidth * (firstTooDear < 0 ? rings : firstTooDear);
    for (const { member, ranges } of measured) member.showWithin(ranges, reach);
    this.extent?.set(eye.x, eye.y, eye.z, reach);
  }
}
