import { MathUtils, Vector3 } from "three";
import type { Collision } from "./collision";
import type { Goal, Place } from "./manifest";
import type { Scenery } from "./scenery";

export const eyeHeight = 1.65;
export const walkingSpeed = 2;

export type WalkEvent = "" | "teleport" | "goal";

/** The visitor's body, and the clock that runs from their first step to a goal. */
export class Walker {
  feet = new Vector3();
  /** Radians, anticlockwise from north, as three.js turns things. */
  yaw = 0;
  /** It is called when a goal is reached, with the seconds that it took. */
  onGoal: (goal: Goal, seconds: number) => void = () => {};

  private began: number | null = null;
  private heldUntil = 0;
  private goal: Goal | undefined;
  private readonly events: WalkEvent[] = [];

  constructor(private scenery: Scenery) {
    this.beginAt(scenery.manifest.arrival);
  }

  get collision(): Collision {
    return this.scenery.collision;
  }

  /** It is negative during a countdown, and null while the clock is stopped. */
  get seconds(): number | null {
    return this.began === null ? null : (performance.now() - this.began) / 1000;
  }

  /** With a countdown, the body is held until it ends, and the clock runs from then. */
  beginAt({ at, yaw }: Place, countdown = 0): void {
    // A start is often on a line of the ground's grid, and SwiftShader misdraws a triangle that has
    // a corner exactly beside the eye.
    const feet = new Vector3(...at).addScalar(0.003);
    this.feet = this.collision.settled(feet) ?? feet;
    this.yaw = -MathUtils.degToRad(yaw);
    this.heldUntil = performance.now() + 1000 * countdown;
    this.began = countdown > 0 ? this.heldUntil : null;
    this.goal = this.goalHere();
    this.note("teleport");
  }

  /** Visitors who begin at one place stand three abreast by their numbers, in rows behind it. */
  makeRoom(number: number): void {
    const offset = new Vector3(0.8 * ((number % 3) - 1), 0, 0.6 * (Math.floor(number / 3) % 4));
    this.feet = this.collision.walk(
      this.feet,
      offset.applyAxisAngle(new Vector3(0, 1, 0), this.yaw),
    );
  }

  /** Nobody is left inside a new wall, or under new ground. */
  enter(scenery: Scenery): void {
    // Under a stair, what is overhead looks like the inside of a wall.
    const wasUnderStair = this.collision.isInsideWall(this.feet);
    this.scenery = scenery;
    const settled = this.collision.settled(this.feet);
    const free =
      settled && wasUnderStair ? settled : this.collision.nearestFreePlace(settled ?? this.feet);
    if (free) {
      this.feet = free;
    } else {
      this.beginAt(scenery.manifest.arrival);
    }
  }

  step(stride: Vector3): void {
    this.moveTo(this.collision.walk(this.feet, stride));
  }

  jumpTo(feet: Vector3): void {
    this.note("teleport");
    this.moveTo(feet);
  }

  takeEvent(): WalkEvent {
    return this.events.shift() ?? "";
  }

  private note(event: WalkEvent): void {
    if (!this.events.includes(event)) this.events.push(event);
  }

  private goalHere(): Goal | undefined {
    const { x, y, z } = this.feet;
    return this.scenery.manifest.goals.find(
      ({ at, reach }) => Math.hypot(at[0] - x, at[2] - z) <= reach && Math.abs(at[1] - y) < 2,
    );
  }

  private moveTo(feet: Vector3): void {
    if (performance.now() < this.heldUntil) return;
    const before = this.goal;
    // A head that sways does not start the clock, and nor does a stroll round the goal.
    if (!before && feet.distanceTo(this.feet) > 0.01) this.began ??= performance.now();
    this.feet = feet;
    this.goal = this.goalHere();
    const { seconds } = this;
    if (this.goal && !before && seconds !== null && seconds > 1) {
      this.began = null;
      this.note("goal");
      this.onGoal(this.goal, seconds);
    }
  }
}
