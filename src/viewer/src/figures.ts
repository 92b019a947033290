import {
  type BufferGeometry,
  CapsuleGeometry,
  Color,
  Euler,
  Group,
  InstancedMesh,
  type Matrix4,
  MeshLambertMaterial,
  Object3D,
  Quaternion,
  SphereGeometry,
  Vector3,
} from "three";
import type { Figure, Person, Pose } from "./connection";
import { Label } from "./label";

const mostFigures = 65;
const mostLabels = 8;
const easingSeconds = 0.08;

export function poseOf(node: Object3D): Pose {
  const numbers = [
    ...node.getWorldPosition(new Vector3()),
    ...node.getWorldQuaternion(new Quaternion()),
  ];
  return numbers.map((number) => Math.round(1000 * number) / 1000);
}

/** A teleport is shown as the jump that it is. */
function ease(node: Object3D, position: Vector3, turn: Quaternion, share: number): void {
  node.position.lerp(position, node.position.distanceTo(position) > 2 ? 1 : share);
  node.quaternion.slerp(turn, share).normalize();
  node.updateMatrix();
}

function easeTo(node: Object3D, pose: Pose, share: number): void {
  ease(node, new Vector3().fromArray(pose), new Quaternion().fromArray(pose, 3), share);
}

class Companion {
  readonly head = new Object3D();
  readonly body = new Object3D();
  readonly hands = [new Object3D(), new Object3D()];
  readonly label = new Label(0.17);
  latest: Figure | null = null;

  constructor(public person: Person) {}

  follow(latest: Figure, share: number): void {
    const { head, body } = this;
    easeTo(head, latest.head, share);
    const height = Math.min(Math.max(head.position.y - latest.feet - 0.17, 0.3), 2);
    body.position.copy(head.position).setY(head.position.y - 0.17 - height / 2);
    body.rotation.y = new Euler().setFromQuaternion(head.quaternion, "YXZ").y;
    body.scale.y = height;
    body.updateMatrix();
    this.hands.forEach((hand, side) => {
      const pose = latest.hands[side];
      const hanging = new Vector3(side === 0 ? -0.29 : 0.29, 0.05, -0.08).applyMatrix4(body.matrix);
      pose ? easeTo(hand, pose, share) : ease(hand, hanging, body.quaternion, 1);
    });
    this.label.position.copy(head.position).setY(head.position.y + 0.32);
  }
}

/** The other visitors, in four draws and a few more for the nearest names. */
export class Figures extends Group {
  private readonly companions = new Map<number, Companion>();
  private readonly heads = this.newParts(new SphereGeometry(0.125, 12, 8).scale(0.92, 1.08, 1));
  private readonly visors = this.newParts(
    new SphereGeometry(1, 8, 4).scale(0.105, 0.045, 0.06).translate(0, 0.015, -0.085),
  );
  private readonly bodies = this.newParts(new CapsuleGeometry(0.14, 0.72, 3, 10).scale(1.5, 1, 1));
  private readonly hands = this.newParts(new SphereGeometry(1, 8, 4).scale(0.045, 0.04, 0.08));

  setPeople(people: Person[]): void {
    for (const [number, companion] of this.companions) {
      if (!people.some((person) => person.number === number)) {
        companion.label.discard();
        this.companions.delete(number);
      }
    }
    for (const person of people) {
      const companion = this.companions.get(person.number) ?? new Companion(person);
      companion.person = person;
      this.companions.set(person.number, companion);
      this.add(companion.label);
    }
  }

  setPose(number: number, figure: Figure): void {
    const companion = this.companions.get(number);
    if (companion) companion.latest = figure;
  }

  update(eye: Vector3, seconds: number): void {
    const put = (parts: InstancedMesh, { matrix }: { matrix: Matrix4 }, colour: string) => {
      parts.setColorAt(parts.count, new Color(colour));
      parts.setMatrixAt(parts.count++, matrix);
    };
    const all = [this.heads, this.visors, this.bodies, this.hands];
    for (const parts of all) parts.count = 0;
    const range = ({ head }: Companion) => head.position.distanceTo(eye);
    for (const companion of [...this.companions.values()].sort(
      (one, other) => range(one) - range(other),
    )) {
      const { latest, person, label } = companion;
      if (latest) companion.follow(latest, 1 - Math.exp(-seconds / easingSeconds));
      // Everyone arrives on one spot, and would see the inside of another's head.
      const isShown = latest !== null && range(companion) > 0.45;
      label.say(isShown && this.heads.count < mostLabels ? person.name : "");
      if (isShown) {
        put(this.heads, companion.head, person.colour);
        put(this.visors, companion.head, "#1e222c");
        put(this.bodies, companion.body, person.colour);
        for (const hand of companion.hands) put(this.hands, hand, person.colour);
      }
    }
    for (const parts of all) {
      parts.visible = parts.count > 0;
      parts.instanceMatrix.needsUpdate = true;
      if (parts.instanceColor) parts.instanceColor.needsUpdate = true;
    }
  }

  private newParts(shape: BufferGeometry): InstancedMesh {
    // A little light of their own lets them be seen by night.
    const parts = new InstancedMesh(
      shape,
      new MeshLambertMaterial({ fog: false, emissive: 0x181818 }),
      2 * mostFigures,
    );
    parts.frustumCulled = false;
    this.add(parts);
    return parts;
  }
}
