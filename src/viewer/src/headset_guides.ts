import {
  BufferAttribute,
  BufferGeometry,
  Line,
  LineBasicMaterial,
  Mesh,
  MeshBasicMaterial,
  PlaneGeometry,
  RingGeometry,
  ShaderMaterial,
  type Vector3,
} from "three";
import type { Collision } from "./collision";

/** Darkens the whole view, or only its edge. */
export class Fade extends Mesh {
  private readonly uniforms = { blackness: { value: 0 }, vignette: { value: 0 } };

  constructor() {
    super(new PlaneGeometry(2, 2));
    this.material = new ShaderMaterial({
      uniforms: this.uniforms,
      transparent: true,
      depthTest: false,
      vertexShader: `
        varying vec2 tangents;
        void main() {
          tangents = (position.xy + projectionMatrix[2].xy) / vec2(projectionMatrix[0][0], projectionMatrix[1][1]);
          gl_Position = vec4(position.xy, 0.0, 1.0);
        }`,
      fragmentShader: `
        uniform float blackness, vignette;
        varying vec2 tangents;
        void main() {
          gl_FragColor = vec4(0.0, 0.0, 0.0, max(blackness, vignette * smoothstep(0.45, 0.8, length(tangents))));
        }`,
    });
    this.frustumCulled = false;
    this.renderOrder = 10;
  }

  set(blackness: number, vignette: number): void {
    this.uniforms.blackness.value = blackness;
    this.uniforms.vignette.value = vignette;
    this.visible = blackness + vignette > 0;
  }
}

const arcPoints = 40;

/** The arc that a controller throws, and the ring where it comes down. */
export class TeleportArc extends Line<BufferGeometry, LineBasicMaterial> {
  private readonly points = new BufferAttribute(new Float32Array(3 * arcPoints), 3);
  private readonly ring = new Mesh(
    new RingGeometry(0.22, 0.3, 24).rotateX(-Math.PI / 2),
    new MeshBasicMaterial({ fog: false, toneMapped: false }),
  );

  constructor() {
    super(new BufferGeometry(), new LineBasicMaterial({ fog: false, toneMapped: false }));
    this.geometry.setAttribute("position", this.points);
    this.frustumCulled = false;
    this.visible = false;
    this.add(this.ring);
  }

  /** Returns where the body would land, which is only where it could walk in a straight line. */
  aim(collision: Collision, feet: Vector3, hand: Vector3, way: Vector3): Vector3 | null {
    const pointAt = (step: number) =>
      hand
        .clone()
        .addScaledVector(way, 0.4 * step)
        .addScaledVector(this.up, -0.0078 * step * step);
    let hit: Vector3 | null = null;
    for (let step = 0; step < arcPoints; step++) {
      hit ??= step > 0 ? collision.cast(pointAt(step - 1), pointAt(step)) : null;
      this.points.setXYZ(step, ...(hit ?? pointAt(step)).toArray());
    }
    const end = hit && collision.walk(feet, hit.clone().sub(feet).setY(0));
    const landing = hit && end && end.distanceTo(hit) < 0.6 ? end : null;
    this.points.needsUpdate = true;
    this.material.color.set(landing ? 0x5ce08a : 0xf05040);
    this.ring.material.color.copy(this.material.color);
    this.ring.visible = landing !== null;
    this.ring.position.copy(landing ?? feet).addScaledVector(this.up, 0.08);
    return landing;
  }
}
