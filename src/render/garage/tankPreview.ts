import { CustomToneMapping, DirectionalLight, HemisphereLight, PerspectiveCamera, Scene, WebGLRenderer } from 'three';
import type { Loadout } from '../../content/kits.ts';
import { teamColour } from '../../content/teams.ts';
import type { WeaponId } from '../../content/weapons.ts';
import { DEGREE } from '../../core/angle.ts';
import { facing } from '../../core/pose.ts';
import { clamp } from '../../core/scalar.ts';
import { direction, vec3, ZERO } from '../../core/vec3.ts';
import { ModelPool } from '../models/modelPool.ts';
import '../scenery/light/toneCurve.ts';
import { addTank } from '../tanks/assembly.ts';
import { TankFigure } from '../tanks/tankFigure.ts';
import { Turntable } from './turntable.ts';

const TURN_RATE = 0.35;
/** After a drag, it waits this long before it turns by itself again. */
const REST_S = 2.5;
const LONGEST_STEP_S = 0.1;
const IDLE = { trackMps: 0.6, drillRate: 3, fanRate: 9, gunPitch: 6 * DEGREE, mortarPitch: 40 * DEGREE };
/** The camera keeps this much in view about its target. */
const FRAME = { target: vec3(0, 0.9, 0), halfWidthM: 5.2, halfHeightM: 3.7, fovDegrees: 26, pitch: 21 * DEGREE };
const MAX_PIXEL_RATIO = 2;

/** A tank on a lit turntable, on a canvas of its own with a clear background. */
export class TankPreview {
  /** For reduced motion: nothing moves but by `turnBy`. */
  isStill = false;
  private readonly renderer: WebGLRenderer;
  private readonly scene = new Scene();
  private readonly camera = new PerspectiveCamera(FRAME.fovDegrees, 1, 1, 100);
  private readonly key = new DirectionalLight(0xfff0dc, 3);
  private readonly pool = new ModelPool();
  private readonly table = new Turntable();
  private figure: TankFigure | null = null;
  private yaw = -40 * DEGREE;
  private lastS = 0;
  private restS = 0;

  /** It draws only when told to. `onStale` says that even a still picture needs drawing again. */
  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly onStale: () => void,
  ) {
    this.renderer = new WebGLRenderer({ canvas, alpha: true, antialias: true, powerPreference: 'low-power' });
    this.renderer.toneMapping = CustomToneMapping;
    this.renderer.shadowMap.enabled = true;
    const { key } = this;
    key.position.set(-7, 12, 8);
    key.castShadow = true;
    key.shadow.mapSize.setScalar(1024);
    key.shadow.normalBias = 0.04;
    Object.assign(key.shadow.camera, { left: -6, right: 6, bottom: -6, top: 6, far: 30 });
    const rim = new DirectionalLight(0xa8c8ff, 1.8);
    rim.position.set(9, 4, -5);
    this.scene.add(key, rim, new HemisphereLight(0xdce6ff, 0x6a5e52, 1), this.pool.mesh, this.table.object);
    canvas.addEventListener('webglcontextrestored', onStale);
    this.resize();
  }

  /** `weapon` is the one whose barrel is shown, where several share a mount. */
  show(loadout: Loadout, team: number, weapon?: WeaponId): void {
    const figure = new TankFigure({ position: ZERO, rotation: facing(0), team, loadout });
    figure.mountPitch = { gun: IDLE.gunPitch, mortar: IDLE.mortarPitch };
    if (weapon) figure.choose(weapon);
    figure.rest(Infinity);
    this.figure = figure;
    this.onStale();
  }

  turnBy(radians: number): void {
    this.yaw += radians;
    this.restS = REST_S;
    this.onStale();
  }

  /** Fits the picture to the canvas's box on the page. */
  resize(): void {
    const { camera, canvas } = this;
    const [width, height] = [Math.max(1, canvas.clientWidth), Math.max(1, canvas.clientHeight)];
    this.renderer.setDrawingBufferSize(width, height, Math.min(devicePixelRatio, MAX_PIXEL_RATIO));
    camera.aspect = width / height;
    const rangeM =
      Math.max(FRAME.halfHeightM, FRAME.halfWidthM / camera.aspect) / Math.tan((FRAME.fovDegrees / 2) * DEGREE);
    camera.far = 2 * rangeM;
    camera.position.copy(direction(0, FRAME.pitch)).multiplyScalar(rangeM).add(FRAME.target);
    camera.lookAt(FRAME.target.x, FRAME.target.y, FRAME.target.z);
    camera.updateProjectionMatrix();
    this.onStale();
  }

  draw(timeS: number): void {
    const { figure, pool } = this;
    if (!figure?.loadout) return;
    const dtS = this.isStill ? 0 : clamp(timeS - this.lastS, 0, LONGEST_STEP_S);
    this.lastS = timeS;
    this.restS -= dtS;
    if (this.restS <= 0) this.yaw += TURN_RATE * dtS;
    figure.pose = { position: ZERO, rotation: facing(this.yaw) };
    figure.travelM.fill(figure.travelM[0] + IDLE.trackMps * dtS);
    figure.augerAngle += IDLE.drillRate * dtS;
    figure.fanAngle += IDLE.fanRate * dtS;

    const look = { colour: teamColour(figure.team ?? 0) };
    pool.begin(this.camera.position, timeS);
    this.table.set(this.yaw, look.colour);
    addTank(pool, figure, figure.loadout, { look, seen: 'fine', shadow: 'fine' });
    pool.end();
    this.renderer.render(this.scene, this.camera);
  }

  dispose(): void {
    this.pool.dispose();
    this.table.dispose();
    this.key.dispose();
    this.renderer.dispose();
    this.renderer.forceContextLoss();
  }
}
