import {
  BackSide,
  Color,
  CustomToneMapping,
  DirectionalLight,
  FogExp2,
  Group,
  HemisphereLight,
  LinearFilter,
  Mesh,
  PointLight,
  type Scene,
  ShaderMaterial,
  SphereGeometry,
  type Texture,
  Vector3,
  type WebGLRenderer,
} from "three";
import { airUniforms, skyGlsl } from "./air";
import type { Lamp, SkyRecipe } from "./manifest";

function newDome(): Mesh {
  const material = new ShaderMaterial({
    uniforms: airUniforms,
    side: BackSide,
    depthWrite: false,
    vertexShader: `
      varying vec3 way;
      void main() {
        way = position;
        gl_Position = (projectionMatrix * vec4(mat3(viewMatrix) * position, 1.0)).xyww;
      }`,
    fragmentShader: `${skyGlsl}
      varying vec3 way;
      void main() {
        gl_FragColor = vec4(sky_toward(normalize(way)), 1.0);
        #include <tonemapping_fragment>
        #include <colorspace_fragment>
      }`,
  });
  const dome = new Mesh(new SphereGeometry(100, 16, 8), material);
  dome.frustumCulled = false;
  dome.renderOrder = 1;
  return dome;
}

/** Each lamp that shines costs every pixel, so only the nearest do. */
const mostLamps = 6;

/** The sky, the sun with its shadows, and the lamps. */
export class Daylight {
  private readonly sun = new DirectionalLight();
  private readonly ambient = new HemisphereLight();
  private readonly lights = new Group();
  private readonly fog = new FogExp2(0);
  private readonly toLight = new Vector3();
  private lamps: Lamp[] = [];
  private shadowReach = 0;

  constructor(
    private readonly renderer: WebGLRenderer,
    scene: Scene,
  ) {
    renderer.toneMapping = CustomToneMapping;
    renderer.shadowMap.enabled = true;
    renderer.shadowMap.autoUpdate = false;
    this.sun.castShadow = true;
    this.sun.shadow.mapSize.set(2048, 2048);
    scene.fog = this.fog;
    scene.add(this.sun, this.sun.target, this.ambient, this.lights, newDome());
  }

  set(sky: SkyRecipe, panorama: Texture, lamps: Lamp[]): void {
    panorama.minFilter = LinearFilter;
    airUniforms.panorama.value = panorama;
    airUniforms.white.value = sky.white;
    airUniforms.haze.value.fromArray(sky.haze);
    this.fog.density = sky.hazeAMetre;
    this.renderer.toneMappingExposure = sky.exposure;
    this.toLight.fromArray(sky.toLight);
    // three.js counts light as irradiance, which is π times what a white surface shows.
    this.sun.color.fromArray(sky.direct);
    this.sun.intensity = Math.PI;
    this.ambient.color.fromArray(sky.above);
    // The ground bounces some of the sun back up.
    const bounce = new Color(...sky.direct).multiplyScalar(0.09 * Math.max(this.toLight.y, 0));
    this.ambient.groundColor.fromArray(sky.ambient).multiplyScalar(0.9).add(bounce);
    // Walls bounce light too, which is not baked for the page.
    this.ambient.intensity = 1.2 * Math.PI;
    this.lamps = [...lamps];
    this.lights.clear();
    for (let i = 0; i < Math.min(lamps.length, mostLamps); i++) this.lights.add(new PointLight());
    this.shadowReach = 0;
  }

  /** Nothing that casts a shadow moves, so they are drawn again only when the focus has. */
  follow(focus: Vector3, reach: number): void {
    const { shadow, target } = this.sun;
    const zoom = Math.abs(Math.log2(reach / this.shadowReach));
    if (zoom > 0.4 || focus.distanceTo(target.position) > 0.2 * reach) {
      this.shadowReach = reach;
      target.position.copy(focus);
      this.sun.position.copy(focus).addScaledVector(this.toLight, 2 * reach + 100);
      Object.assign(shadow.camera, {
        left: -reach,
        right: reach,
        top: reach,
        bottom: -reach,
        far: 4 * reach + 200,
      });
      shadow.camera.updateProjectionMatrix();
      shadow.normalBias = reach / 600;
      shadow.bias = -0.0002;
      this.renderer.shadowMap.needsUpdate = true;
    }
    this.lightNearestLamps(focus);
  }

  private lightNearestLamps(focus: Vector3): void {
    const range = ({ at: [x, y, z] }: Lamp) => Math.hypot(x - focus.x, y - focus.y, z - focus.z);
    this.lamps.sort((one, other) => range(one) - range(other));
    // A lamp fades as the first of those that are left out comes to be as near.
    const firstUnlit = this.lamps[mostLamps];
    const farthest = firstUnlit ? range(firstUnlit) : Infinity;
    this.lights.children.forEach((light, i) => {
      const lamp = this.lamps[i];
      if (lamp && light instanceof PointLight) {
        light.position.fromArray(lamp.at);
        light.color = new Color(...lamp.light);
        light.distance = lamp.range;
        light.intensity = Math.PI * Math.min(4 * (1 - range(lamp) / farthest), 1);
      }
    });
  }
}
