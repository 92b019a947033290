import { MathUtils, type PerspectiveCamera, Vector2, Vector3 } from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";
import type { Manifest } from "./manifest";
import { eyeHeight, type Walker, walkingSpeed } from "./walker";

const turnsASecond = 0.3;
const radiansAPixel = 0.004;
/** A thumb walks at full speed when it is this many pixels from where it landed. */
const thumbReach = 50;

/** Moves the camera by keys, mouse and touch, on foot or from the air. */
export class DeskControls {
  isOnFoot = false;
  private readonly orbit: OrbitControls;
  private readonly keys = new Set<string>();
  private readonly looking = new Map<number, Vector2>();
  private thumb: { id: number; from: Vector2; push: Vector2 } | null = null;
  private pitch = 0;
  private eyeLevel = 0;

  constructor(
    private readonly camera: PerspectiveCamera,
    private readonly canvas: HTMLCanvasElement,
    private readonly walker: Walker,
  ) {
    this.orbit = new OrbitControls(camera, canvas);
    Object.assign(this.orbit, {
      maxPolarAngle: 1.5,
      minDistance: 4,
      maxDistance: 6000,
      screenSpacePanning: false,
    });
    addEventListener("keydown", (event) => {
      if (!(event.target instanceof HTMLInputElement || event.ctrlKey || event.metaKey))
        this.keys.add(event.code);
    });
    addEventListener("keyup", (event) => this.keys.delete(event.code));
    addEventListener("blur", () => this.keys.clear());
    canvas.addEventListener("pointerdown", (event) => this.press(event));
    canvas.addEventListener("pointermove", (event) => this.drag(event));
    for (const type of ["pointerup", "pointercancel"] as const) {
      canvas.addEventListener(type, ({ pointerId }) => {
        this.looking.delete(pointerId);
        this.thumb = this.thumb?.id === pointerId ? null : this.thumb;
      });
    }
  }

  /** Shadows are sharpest round this point, and reach so many metres from it. */
  get focus(): [Vector3, number] {
    return this.isOnFoot
      ? [this.walker.feet, 45]
      : [this.orbit.target, MathUtils.clamp(1.3 * this.orbit.getDistance(), 45, 900)];
  }

  fly({ eye, target }: Manifest["overview"]): void {
    this.isOnFoot = false;
    this.orbit.enabled = true;
    this.orbit.target.fromArray(target);
    // The overview was framed for a wide screen.
    this.camera.position
      .fromArray(eye)
      .sub(this.orbit.target)
      .multiplyScalar(Math.max(1.3 / this.camera.aspect, 1))
      .add(this.orbit.target);
  }

  walk(): void {
    this.isOnFoot = true;
    this.orbit.enabled = false;
    this.pitch = 0;
  }

  update(seconds: number): void {
    this.isOnFoot ? this.stroll(seconds) : this.hover();
    this.camera.fov = this.isOnFoot ? 70 : 45;
    // Depth is kept fine by moving the near plane out with the eye.
    this.camera.near = this.isOnFoot ? 0.12 : this.orbit.getDistance() / 50;
    this.camera.updateProjectionMatrix();
    this.camera.updateMatrixWorld();
  }

  private hover(): void {
    const { position } = this.camera;
    position.y = Math.max(
      position.y,
      (this.walker.collision.groundUnder(position)?.y ?? -Infinity) + 3,
    );
    this.orbit.update();
  }

  private stroll(seconds: number): void {
    const { walker } = this;
    const held = (...codes: string[]) => Number(codes.some((code) => this.keys.has(code)));
    walker.yaw += 2 * Math.PI * turnsASecond * seconds * (held("ArrowLeft") - held("ArrowRight"));
    const push = new Vector3(
      held("KeyD") - held("KeyA") + (this.thumb?.push.x ?? 0),
      0,
      held("KeyS", "ArrowDown") - held("KeyW", "ArrowUp") + (this.thumb?.push.y ?? 0),
    );
    if (push.lengthSq() > 0) {
      const speed = walkingSpeed * (1 + held("ShiftLeft", "ShiftRight"));
      walker.step(
        push
          .clampLength(0, 1)
          .applyAxisAngle(this.camera.up, walker.yaw)
          .multiplyScalar(speed * seconds),
      );
    }
    const level = walker.feet.y + eyeHeight;
    this.eyeLevel =
      Math.abs(level - this.eyeLevel) > 1
        ? level
        : MathUtils.damp(this.eyeLevel, level, 14, seconds);
    this.camera.position.copy(walker.feet).setY(this.eyeLevel);
    this.camera.rotation.set(this.pitch, walker.yaw, 0, "YXZ");
  }

  private press(event: PointerEvent): void {
    if (!this.isOnFoot) return;
    const at = new Vector2(event.clientX, event.clientY);
    this.canvas.setPointerCapture(event.pointerId);
    if (event.pointerType === "touch" && at.x < innerWidth / 2 && !this.thumb) {
      this.thumb = { id: event.pointerId, from: at, push: new Vector2() };
    } else {
      this.looking.set(event.pointerId, at);
    }
  }

  private drag(event: PointerEvent): void {
    const at = new Vector2(event.clientX, event.clientY);
    const last = this.looking.get(event.pointerId);
    if (this.thumb?.id === event.pointerId) {
      this.thumb.push.subVectors(at, this.thumb.from).divideScalar(thumbReach);
    } else if (last) {
      this.walker.yaw -= radiansAPixel * (at.x - last.x);
      this.pitch = MathUtils.clamp(this.pitch - radiansAPixel * (at.y - last.y), -1.4, 1.4);
      last.copy(at);
    }
  }
}
