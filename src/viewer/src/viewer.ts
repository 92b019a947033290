import { PerspectiveCamera, Scene, Vector3, WebGLRenderer } from "three";
import { airUniforms } from "./air";
import type { Figure } from "./connection";
import { Daylight } from "./daylight";
import { DeskControls } from "./desk_controls";
import { Figures, poseOf } from "./figures";
import { HeadsetControls } from "./headset_controls";
import type { Place } from "./manifest";
import { page, show, showMode, showStarts, timeText } from "./page";
import type { Scenery } from "./scenery";
import { eyeHeight, Walker } from "./walker";

/** A frame counts as at most this many seconds, so that a stall does not end in a leap. */
const longestFrame = 0.5;

/** Draws a scenery, and lets the visitor fly over it or walk in it. */
export class Viewer {
  readonly renderer = new WebGLRenderer({ canvas: page.canvas, antialias: true });
  readonly camera = new PerspectiveCamera(45, 1, 1, 60_000);
  readonly figures = new Figures();
  readonly walker: Walker;
  private readonly scene = new Scene();
  private readonly daylight = new Daylight(this.renderer, this.scene);
  private readonly desk: DeskControls;
  private readonly headset: HeadsetControls;
  private lastFrame = performance.now();
  private news = { text: "", until: 0 };

  constructor(private scenery: Scenery) {
    this.walker = new Walker(scenery);
    this.walker.onGoal = ({ maze }, seconds) =>
      this.announce(`You reached the goal of ${maze} in ${timeText(seconds)}`);
    this.desk = new DeskControls(this.camera, page.canvas, this.walker);
    this.headset = new HeadsetControls(this.renderer, this.scene, this.camera, this.walker);
    this.scene.add(this.figures);
    this.present(scenery);
    this.fit();
    this.fly();
    this.connectButtons();
    addEventListener("resize", () => this.fit());
    this.renderer.xr.addEventListener("sessionend", () => this.fit());
    this.renderer.setAnimationLoop(() => this.drawFrame());
  }

  /** From the air, the visitor's figure stays where they last stood. */
  get figure(): Figure {
    const { feet, yaw } = this.walker;
    const standing = [
      feet.x,
      feet.y + eyeHeight,
      feet.z,
      0,
      Math.sin(yaw / 2),
      0,
      Math.cos(yaw / 2),
    ];
    const isSeeing =
      this.desk.isOnFoot && this.camera.getWorldPosition(new Vector3()).distanceTo(feet) < 3;
    return {
      head: isSeeing ? poseOf(this.camera) : standing,
      feet: feet.y,
      hands: this.headset.hands.map((hand) => hand && poseOf(hand)),
    };
  }

  replace(scenery: Scenery): void {
    this.scenery.root.removeFromParent();
    this.present(scenery);
    this.walker.enter(scenery);
  }

  walkFrom(place: Place, countdown = 0): void {
    this.walker.beginAt(place, countdown);
    this.news.until = 0;
    this.walk();
  }

  announce(text: string): void {
    this.news = { text, until: performance.now() + 8000 };
  }

  private present(scenery: Scenery): void {
    const { sky, lamps, starts } = scenery.manifest;
    this.scenery = scenery;
    this.scene.add(scenery.assemble());
    this.daylight.set(sky, scenery.panorama, lamps);
    showStarts(starts.map(({ maze }) => maze));
  }

  private walk(): void {
    this.desk.walk();
    showMode(true);
  }

  private fly(): void {
    this.desk.fly(this.scenery.manifest.overview);
    showMode(false);
  }

  private connectButtons(): void {
    page.walk.onclick = () => this.walk();
    page.fly.onclick = () => this.fly();
    page.starts.onchange = () => {
      const start = this.scenery.manifest.starts[Number(page.starts.value)];
      page.starts.selectedIndex = 0;
      page.starts.blur();
      if (start) this.walkFrom(start);
    };
    page.headset.onclick = () => {
      this.walk();
      this.headset.enter().catch(() => this.announce("The headset could not be started"));
    };
    navigator.xr?.isSessionSupported("immersive-vr").then(
      (isThere) => {
        page.headset.hidden = !isThere;
      },
      () => {},
    );
  }

  private fit(): void {
    if (this.headset.isOn) return;
    this.renderer.setPixelRatio(Math.min(devicePixelRatio, 1.5));
    this.renderer.setSize(innerWidth, innerHeight, false);
    this.camera.aspect = innerWidth / innerHeight;
  }

  private showWords(now: number): void {
    const { seconds } = this.walker;
    const isCounting = seconds !== null && seconds < 0;
    const news = now < this.news.until ? this.news.text : "";
    const banner = isCounting ? `The race begins in ${Math.ceil(-seconds)}` : news;
    show(page.banner, banner);
    show(page.clock, seconds === null || isCounting ? "" : timeText(seconds));
    const standing = page.recording.hidden ? "" : page.recording.textContent;
    this.headset.notice.say(this.headset.isOn ? banner || standing : "");
  }

  private drawFrame(): void {
    const now = performance.now();
    const seconds = Math.min((now - this.lastFrame) / 1000, longestFrame);
    this.lastFrame = now;
    airUniforms.seconds.value = now / 1000;
    if (this.headset.isOn) {
      this.headset.update(seconds);
    } else {
      this.headset.hide();
      this.desk.update(seconds);
    }
    this.showWords(now);
    this.figures.update(this.camera.getWorldPosition(new Vector3()), seconds);
    this.daylight.follow(...this.desk.focus);
    this.scenery.prepare(
      this.headset.isOn ? this.renderer.xr.getCamera() : this.camera,
      this.renderer.shadowMap.needsUpdate,
    );
    this.renderer.render(this.scene, this.camera);
  }
}
