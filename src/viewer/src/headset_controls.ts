import {
  Euler,
  Group,
  MathUtils,
  Mesh,
  MeshBasicMaterial,
  type Object3D,
  type PerspectiveCamera,
  Quaternion,
  type Scene,
  SphereGeometry,
  Vector2,
  Vector3,
  type WebGLRenderer,
} from "three";
import { Fade, TeleportArc } from "./headset_guides";
import { Label } from "./label";
import { type Walker, walkingSpeed } from "./walker";

// These are the rules of the program's own headset.
const turnRadians = MathUtils.degToRad(30);
const blinkSeconds = 0.2;
const vignetteSeconds = 0.25;
const deadZone = 0.2;

/** Reports one push for as long as a stick is held. A stick that wavers does not repeat. */
class EdgeTrigger {
  isHeld = false;

  pushed(amount: number): boolean {
    const wasHeld = this.isHeld;
    this.isHeld = amount > (wasHeld ? 0.3 : 0.7);
    return this.isHeld && !wasHeld;
  }
}

interface Hand {
  node: Object3D;
  source: XRInputSource | null;
}

/** Keeps the tracked room on the walker, and does what the controllers ask. */
export class HeadsetControls {
  /** The page's own words cannot be seen in a headset. */
  readonly notice = new Label(0.06);
  private readonly room = new Group();
  private readonly fade = new Fade();
  private readonly arc = new TeleportArc();
  private readonly controllers: Hand[];
  private readonly turn = new EdgeTrigger();
  private readonly jump = new EdgeTrigger();
  private landing: Vector3 | null = null;
  private blink = 0;
  private vignette = 0;
  /** This is where the walker was left. If it is elsewhere now, something else has moved it. */
  private lastFeet: Vector3 | null = null;

  constructor(
    private readonly renderer: WebGLRenderer,
    scene: Scene,
    private readonly camera: PerspectiveCamera,
    private readonly walker: Walker,
  ) {
    renderer.xr.enabled = true;
    renderer.xr.addEventListener("sessionend", () => this.room.remove(camera));
    const shape = new SphereGeometry(1, 12, 8).scale(0.025, 0.025, 0.06);
    this.controllers = [0, 1].map((index) => {
      const node = renderer.xr.getController(index);
      const hand: Hand = { node, source: null };
      node.add(new Mesh(shape, new MeshBasicMaterial({ color: 0xd8d4cc, fog: false })));
      node.addEventListener("connected", ({ data }) => {
        hand.source = data;
      });
      node.addEventListener("disconnected", () => {
        hand.source = null;
      });
      this.room.add(node);
      return hand;
    });
    this.notice.position.set(0, -0.3, -1.2);
    this.notice.material.depthTest = false;
    camera.add(this.notice);
    this.fade.set(0, 0);
    scene.add(this.room, this.fade, this.arc);
  }

  get isOn(): boolean {
    return this.renderer.xr.isPresenting;
  }

  /** The left and the right, each null while it is not tracked. */
  get hands(): (Object3D | null)[] {
    return (["left", "right"] as const).map((side) => this.handOn(side)?.node ?? null);
  }

  async enter(): Promise<void> {
    const session = await navigator.xr?.requestSession("immersive-vr", {
      requiredFeatures: ["local-floor"],
    });
    if (!session) return;
    this.lastFeet = null;
    this.camera.near = 0.08;
    await this.renderer.xr.setSession(session);
    this.room.add(this.camera);
  }

  /** Takes away what it shows, for a frame on the screen. */
  hide(): void {
    this.fade.set(0, 0);
    this.arc.visible = false;
  }

  update(seconds: number): void {
    const { walker } = this;
    this.blink = Math.max(this.blink - seconds / blinkSeconds, 0);
    this.renderer.xr.updateCamera(this.camera);
    if (!this.lastFeet || this.lastFeet.distanceTo(walker.feet) > 0.1) {
      this.turnBy(walker.yaw - this.yawOfHead());
      this.standOnWalker();
    }
    // The body follows the head as far as the walls allow.
    walker.step(this.head().sub(walker.feet).setY(0).clampLength(0, 1));
    this.steer(seconds);
    this.room.position.y = MathUtils.damp(this.room.position.y, walker.feet.y, 14, seconds);
    walker.yaw = this.yawOfHead();
    this.lastFeet = walker.feet;

    const head = this.head();
    const astray = Math.hypot(head.x - walker.feet.x, head.z - walker.feet.z);
    const inWall = Math.max(
      1 - MathUtils.smoothstep(walker.collision.roomAt(head, 0.2), 0.09, 0.2),
      MathUtils.smoothstep(astray, 0.2, 0.3),
    );
    this.fade.set(Math.max(this.blink, inWall), this.vignette);
    this.room.updateMatrixWorld(true);
    this.renderer.xr.updateCamera(this.camera);
  }

  private handOn(side: XRHandedness): Hand | undefined {
    return this.controllers.find(({ node, source }) => node.visible && source?.handedness === side);
  }

  /** X is to the right, and Y forward. */
  private stickOn(side: XRHandedness): Vector2 {
    const axes = this.handOn(side)?.source?.gamepad?.axes ?? [];
    return new Vector2(axes[2] ?? 0, -(axes[3] ?? 0));
  }

  private head(): Vector3 {
    return this.camera.getWorldPosition(new Vector3());
  }

  private yawOfHead(): number {
    return new Euler().setFromQuaternion(this.camera.getWorldQuaternion(new Quaternion()), "YXZ").y;
  }

  /** The room turns about the head. */
  private turnBy(radians: number): void {
    const before = this.head();
    this.room.rotation.y += radians;
    this.room.position.add(before.sub(this.head()));
  }

  private standOnWalker(): void {
    const { feet } = this.walker;
    this.room.position.add(feet.clone().sub(this.head())).setY(feet.y);
    this.blink = 1;
  }

  private steer(seconds: number): void {
    // The right stick does one thing at a time: whichever it leans toward more.
    const right = this.stickOn("right");
    const isTurning =
      !this.jump.isHeld && (this.turn.isHeld || Math.abs(right.x) > Math.abs(right.y));
    if (this.turn.pushed(isTurning ? Math.abs(right.x) : 0))
      this.turnBy(-Math.sign(right.x) * turnRadians);
    // A trigger or a pinch aims too, for a hand that has no stick.
    const isPulled = this.handOn("right")?.source?.gamepad?.buttons[0]?.pressed ?? false;
    const lean = this.jump.isHeld ? right.length() : right.y;
    this.aimJump(Math.max(isTurning ? 0 : lean, Number(isPulled)));

    const left = this.stickOn("left");
    const effort = MathUtils.clamp((left.length() - deadZone) / (1 - deadZone), 0, 1);
    if (effort > 0) {
      const before = this.walker.feet;
      this.walker.step(
        new Vector3(left.x, 0, -left.y)
          .setLength(effort * walkingSpeed * seconds)
          .applyAxisAngle(this.room.up, this.yawOfHead()),
      );
      this.room.position.add(this.walker.feet.clone().sub(before).setY(0));
    }
    const mostChange = seconds / vignetteSeconds;
    this.vignette += MathUtils.clamp(
      Math.min(2 * effort, 1) - this.vignette,
      -mostChange,
      mostChange,
    );
  }

  private aimJump(push: number): void {
    this.jump.pushed(push);
    const { landing, walker } = this;
    const hand = this.handOn("right")?.node;
    this.landing = null;
    this.arc.visible = hand !== undefined && this.jump.isHeld;
    // A controller that falls asleep lets go of its stick, which must not count as a jump.
    if (hand && this.jump.isHeld) {
      this.landing = this.arc.aim(
        walker.collision,
        walker.feet,
        hand.getWorldPosition(new Vector3()),
        hand.getWorldDirection(new Vector3()).negate(),
      );
    } else if (hand && landing) {
      walker.jumpTo(landing);
      this.standOnWalker();
    }
  }
}
