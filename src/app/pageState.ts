import type { ModeId } from '../content/modes.ts';
import type { Quality } from '../content/quality.ts';
import type { ToolId } from '../content/tools.ts';
import type { WeaponId } from '../content/weapons.ts';
import { headingOf } from '../core/pose.ts';
import { length, type Vec3 } from '../core/vec3.ts';
import type { Device } from '../input/controls.ts';
import { settings } from '../platform/settings.ts';
import type { CrewView } from '../protocol/view.ts';
import type { BuildKind, BuildRefusal } from '../rules/buildPlan.ts';
import type { ViewerState } from '../ui/replay/viewerState.ts';
import type { Screen } from '../ui/screen.ts';
import type { Seat } from './battle/seat.ts';
import type { Target } from './battle/targeting.ts';
import type { EditorState, OpenEditor } from './editor/editorState.ts';
import type { Game } from './game.ts';
import type { Lesson } from './hud/hudPresenter.ts';

type Triple = readonly [number, number, number];

/** Lengths are in metres and angles in radians. */
interface PlayerState {
  /** While the tank is dead: where it last was. */
  readonly position: Triple;
  readonly health: number;
  readonly heading: number;
  /** Against the hull. */
  readonly turretYaw: number;
  readonly speed: number;
  readonly look: { readonly yaw: number; readonly pitch: number };
  readonly zoom: number;
  readonly weapon: WeaponId;
  readonly reloadTicks: number;
  readonly energy: number;
  readonly tool: ToolId | null;
  readonly charge: CrewView['charge'];
  /** From the tracks up to the surface, or 0. */
  readonly depth: number;
  readonly stock: number;
  readonly digging: boolean;
  /** There is a roof overhead; trees don't count. */
  readonly underground: boolean;
  readonly score: number;
  readonly kills: number;
  readonly deaths: number;
  readonly tracking: Pick<Target, 'kind' | 'id'> | null;
  readonly aim: { readonly point: Triple; readonly status: string } | null;
  readonly isInKillCam: boolean;
  /** What a lesson asks for now, and the place that it marks. */
  readonly prompt: Lesson | null;
  readonly build: {
    readonly kind: BuildKind;
    readonly from: Triple;
    readonly to: Triple;
    readonly cost: number;
    readonly refusal: BuildRefusal | null;
  } | null;
}

/** A copy, as plain data. The battle's parts are 0, null or empty outside a battle. */
export interface PageState {
  readonly screen: Screen['name'];
  readonly mode: ModeId | null;
  readonly tick: number;
  readonly terrainHash: number | null;
  readonly editor: EditorState | null;
  /** The first of `players`. */
  readonly player: PlayerState | null;
  readonly players: readonly PlayerState[];
  readonly enemies: readonly { id: number; position: Triple; health: number; seen: boolean }[];
  readonly sentries: readonly { id: number; position: Triple; health: number }[];
  /** While a replay is watched. */
  readonly replay: ViewerState | null;
  readonly quality: Quality;
  readonly frames: number;
  readonly drawCalls: number;
  readonly triangles: number;
  /** Chunks that the last frame did not show as they are. */
  readonly staleChunks: number;
  readonly device: Device;
  readonly mouseCaptured: boolean;
}

function triple({ x, y, z }: Vec3): Triple {
  return [x, y, z];
}

function playerState({ pilot, hud, view, killCam }: Seat): PlayerState {
  const { aim, intent, gaze, lastAlive } = pilot;
  const own = pilot.ownTank(view);
  const crew = pilot.ownCrew(view);
  const standing = view.standings.find(({ id }) => id === pilot.tank);
  const tank = own ?? lastAlive;
  const hint = hud.signals.hint.peek();
  return {
    position: triple(tank.position),
    health: own?.health ?? 0,
    heading: headingOf(tank),
    turretYaw: tank.turretYaw,
    speed: own ? length(own.velocity) : 0,
    look: { ...gaze.look },
    zoom: pilot.zoom,
    weapon: crew.loadout.weapons[intent.weaponSlot],
    reloadTicks: crew.reloadTicks[intent.weaponSlot],
    energy: crew.energy,
    tool: crew.tools[intent.toolSlot] ?? null,
    charge: crew.charge,
    depth: crew.depthM,
    stock: crew.stock,
    digging: own?.digging ?? false,
    underground: pilot.isUnderground(),
    score: standing?.score ?? 0,
    kills: standing?.kills ?? 0,
    deaths: standing?.deaths ?? 0,
    tracking: gaze.tracked && { kind: gaze.tracked.kind, id: gaze.tracked.id },
    aim: aim && { point: triple(aim.point), status: aim.shot.status },
    isInKillCam: killCam.isShowing.peek(),
    prompt: hint?.kind === 'lesson' ? structuredClone(hint.wording) : null,
    build: aim && {
      kind: aim.plan.kind,
      from: triple(aim.plan.from),
      to: triple(aim.plan.to),
      cost: aim.plan.cost,
      refusal: aim.plan.refusal,
    },
  };
}

export function editorOf({ screen, venue }: Game): OpenEditor | null {
  return (screen.value.name === 'editor' && venue.editor) || null;
}

export function pageState(game: Game): PageState {
  const editor = editorOf(game);
  const session = game.host.battle?.session;
  const { viewer } = game.replays;
  const seat = session?.seats[0];
  const stats = editor?.stats() ?? (session ?? viewer?.picture ?? game.titleBattle.session)?.viewport.renderer.stats();
  const enemies = seat?.view.tanks.filter(({ team }) => team !== seat.view.team) ?? [];
  return {
    screen: game.screen.value.name,
    mode: session?.setup.mode ?? null,
    tick: seat?.view.tick ?? viewer?.reel.view.tick ?? 0,
    terrainHash: (session ?? viewer?.picture)?.world.hash() ?? editor?.terrainHash() ?? null,
    editor: editor?.state() ?? null,
    player: seat ? playerState(seat) : null,
    players: session?.seats.map(playerState) ?? [],
    enemies: enemies.map(({ id, position, health, seen }) => ({ id, position: triple(position), health, seen })),
    sentries: seat?.view.sentries.map(({ id, position, health }) => ({ id, position: triple(position), health })) ?? [],
    replay: structuredClone(viewer?.state.value ?? null),
    quality: settings.value.quality,
    frames: game.venue.framesDrawn,
    drawCalls: stats?.drawCalls ?? 0,
    triangles: stats?.triangles ?? 0,
    staleChunks: stats?.pending ?? 0,
    device: game.host.desk.controls.device,
    mouseCaptured: game.host.desk.controls.mouseCaptured,
  };
}
