import { Box3, type BufferGeometry, DoubleSide, Line3, Ray, Vector3 } from "three";
import { MeshBVH } from "three-mesh-bvh";

// These match the desktop program's body, and are in metres.
const bodyRadius = 0.3;
const highestStep = 0.5;
const deepestWade = 1;
const longestStride = 0.1;

const up = new Vector3(0, 1, 0);
const down = new Vector3(0, -1, 0);

/** A BVH is built when a body first comes near its mesh, and lasts through edits that spare it. */
const trees = new WeakMap<BufferGeometry, MeshBVH>();

function* treesIn(geometries: BufferGeometry[], box: Box3): Generator<MeshBVH> {
  for (const geometry of geometries) {
    if (geometry.boundingBox?.intersectsBox(box)) {
      const tree = trees.get(geometry) ?? new MeshBVH(geometry, { indirect: true });
      trees.set(geometry, tree);
      yield tree;
    }
  }
}

interface Hit {
  point: Vector3;
  normal: Vector3;
  distance: number;
}

function firstHit(
  geometries: BufferGeometry[],
  from: Vector3,
  way: Vector3,
  reach: number,
): Hit | null {
  const ray = new Ray(from, way);
  let first: Hit | null = null;
  for (const tree of treesIn(
    geometries,
    new Box3().setFromPoints([from, ray.at(reach, new Vector3())]),
  )) {
    const hit = tree.raycastFirst(ray, DoubleSide, 0, first?.distance ?? reach);
    if (hit?.face) first = { point: hit.point, normal: hit.face.normal, distance: hit.distance };
  }
  return first;
}

/** Says where a body can stand and go. A body is the point between its feet. */
export class Collision {
  private readonly floors: BufferGeometry[];

  constructor(
    private readonly ground: BufferGeometry[],
    private readonly solids: BufferGeometry[],
    private readonly water: BufferGeometry[],
  ) {
    this.floors = [...ground, ...solids];
  }

  cast(from: Vector3, to: Vector3): Vector3 | null {
    return (
      firstHit(this.floors, from, to.clone().sub(from).normalize(), from.distanceTo(to))?.point ??
      null
    );
  }

  /** Returns null off the map. */
  groundUnder({ x, z }: Vector3): Vector3 | null {
    return firstHit(this.ground, new Vector3(x, 2e4, z), down, 4e4)?.point ?? null;
  }

  /** Returns the metres from `point` to the nearest wall, or `most` if that is less. */
  roomAt(point: Vector3, most: number): number {
    let room = most;
    for (const tree of treesIn(this.solids, new Box3().expandByPoint(point).expandByScalar(most))) {
      room = tree.closestPointToPoint(point, undefined, 0, room)?.distance ?? room;
    }
    return Math.min(room, most);
  }

  /** Returns where a body ends up. It slides along walls, and stops at cliffs, deep water and the map's edge. */
  walk(from: Vector3, stride: Vector3): Vector3 {
    const steps = Math.ceil(stride.length() / longestStride);
    let feet = from;
    for (let step = 0; step < steps; step++) {
      const wanted = this.clearOfWalls(feet.clone().addScaledVector(stride, 1 / steps));
      const floor = this.floorAt(wanted, 3);
      const isSheer = floor !== null && floor.normal.y < Math.SQRT1_2 && floor.point.y > feet.y;
      const depth = floor ? this.depthAt(floor.point) : 0;
      if (!floor || isSheer || (depth > deepestWade && depth > this.depthAt(feet))) break;
      feet = floor.point;
    }
    return feet;
  }

  isInsideWall(feet: Vector3): boolean {
    // From inside, what is overhead is the back of the wall's top.
    const over = firstHit(this.solids, feet.clone().addScaledVector(up, highestStep), up, 50);
    return over !== null && over.normal.y > 0;
  }

  /** Returns `feet` on the floor that is there now, which an edit may have raised or taken away. */
  settled(feet: Vector3): Vector3 | null {
    return this.floorAt(feet, 1)?.point ?? this.groundUnder(feet);
  }

  /** Returns the nearest place where a body is in no wall and touches none, or null if none is near. */
  nearestFreePlace(feet: Vector3): Vector3 | null {
    // The golden angle spreads the tries evenly, and their radius grows to 30 m.
    for (let tries = 0; tries < 2000; tries++) {
      const radius = 0.12 * Math.sqrt(tries) + tries / 80;
      const place = this.settled(
        feet.clone().add(new Vector3().setFromCylindricalCoords(radius, 2.4 * tries, 0)),
      );
      if (
        place &&
        !this.isInsideWall(place) &&
        this.clearOfWalls(place).distanceTo(place) < 0.01 &&
        this.depthAt(place) <= deepestWade
      )
        return place;
    }
    return null;
  }

  private floorAt(feet: Vector3, drop: number): Hit | null {
    return firstHit(
      this.floors,
      feet.clone().addScaledVector(up, highestStep),
      down,
      highestStep + drop,
    );
  }

  private depthAt(feet: Vector3): number {
    return firstHit(this.water, feet, up, 100)?.distance ?? 0;
  }

  /** The body is a capsule that begins above a step, and it is pushed only sideways. */
  private clearOfWalls(feet: Vector3): Vector3 {
    const spine = new Line3(feet.clone(), feet.clone());
    spine.start.y += highestStep + bodyRadius;
    spine.end.y += 1.4;
    const box = new Box3().setFromPoints([spine.start, spine.end]).expandByScalar(2 * bodyRadius);
    const onWall = new Vector3();
    const push = new Vector3();
    for (const tree of treesIn(this.solids, box)) {
      tree.shapecast({
        intersectsBounds: (bounds) => bounds.intersectsBox(box),
        intersectsTriangle: (triangle) => {
          const gap = triangle.closestPointToSegment(spine, onWall, push);
          if (gap < bodyRadius) {
            push
              .sub(onWall)
              .setY(0)
              .setLength(bodyRadius - gap);
            spine.start.add(push);
            spine.end.add(push);
          }
        },
      });
    }
    return spine.start.setY(feet.y);
  }
}
