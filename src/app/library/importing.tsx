import { FIRST_MAP } from '../../content/importing.ts';
import type { BattleMap } from '../../protocol/setup.ts';
import { type Destinations, MapFileDialog } from '../../ui/library/import/destinations.tsx';
import { type Described, draftOf, originOf } from '../../ui/library/import/draft.ts';
import { ImportScreen } from '../../ui/library/import/importScreen.tsx';
import { type Reading, ReadingDialog } from '../../ui/library/import/readingDialog.tsx';
import type { Watch } from '../../ui/library/job.tsx';
import type { MapDesk } from '../../ui/library/mapDesk.ts';
import type { Screen } from '../../ui/screen.ts';
import { freshSeed } from '../battleOrder.ts';
import type { Flow } from '../flow/flow.ts';
import type { Overlay } from './overlay.tsx';
import { WorkerImporter } from './workerImporter.ts';

/** What becomes of a map once it is made. */
interface MapTakers {
  edit(map: BattleMap): Promise<void>;
  play(map: BattleMap): Promise<void>;
}

/** From a file, or from nothing, to a map. Until there is one, the screen behind is left as it is. */
export class Importing {
  private readonly importer = new WorkerImporter();
  private behind: Screen | null = null;

  constructor(
    private readonly flow: Flow,
    private readonly overlay: Overlay,
    private readonly takers: MapTakers,
  ) {}

  async describeFlat(watch: Watch): Promise<Described> {
    return (await this.importer.describe({ kind: 'flat' }, watch)) as Described;
  }

  async makeFirstMap(watch: Watch): Promise<BattleMap> {
    const draft = draftOf(await this.describeFlat(watch));
    return this.importer
      .make({ ...draft, options: { ...draft.options, ...FIRST_MAP.options } }, watch)
      .finally(() => this.importer.rest());
  }

  /** `desk` is that of the editor, if it is open. */
  openFile(file: File, desk: MapDesk | undefined): void {
    this.read(file, async (origin, watch) => {
      const source = await this.importer.describe(origin, watch);
      if (source.kind === 'needsSize') return source;
      if (source.kind === 'map') this.offerMapFile(source);
      else this.show(source, desk);
    });
  }

  readStamp(file: File, desk: MapDesk): void {
    this.read(file, async (origin, watch) => {
      desk.onStamp?.(await this.importer.stamp(origin, watch));
      this.importer.rest();
      return undefined;
    });
  }

  show(source: Described, desk?: MapDesk): void {
    const { flow, importer } = this;
    const behind = this.screenBehind();
    const onBack = (): void => {
      importer.rest();
      // A replay was closed as this page took its place.
      if (behind.name === 'replay') flow.showTitle();
      else flow.screen.value = behind;
    };
    const stamp: Destinations['stamp'] = (clip) => {
      onBack();
      desk?.onStamp?.(clip);
    };
    const destinations = { ...this.destinations(), stamp: desk && stamp };
    const view = (
      <ImportScreen key={source} first={draftOf(source)} {...{ importer, destinations, freshSeed, onBack }} />
    );
    this.behind = behind;
    flow.screen.value = { name: 'import', view, onFile: (file) => this.openFile(file, desk) };
  }

  private screenBehind(): Screen {
    const screen = this.flow.screen.value;
    return screen.name === 'import' && this.behind ? this.behind : screen;
  }

  private read(file: File, take: Reading['take']): void {
    this.overlay.show((close) => <ReadingDialog reading={{ origin: originOf(file), take }} onClose={close} />);
  }

  private offerMapFile(source: Described): void {
    const offer = { importer: this.importer, draft: draftOf(source), destinations: this.destinations() };
    this.overlay.show((close) => <MapFileDialog {...offer} onClose={close} />);
  }

  private destinations(): Destinations {
    const { flow, takers } = this;
    const leaveWith = (map: BattleMap, way: keyof MapTakers): void => {
      this.overlay.clear();
      this.importer.rest();
      flow.host.loading = takers[way](map).catch((error) => flow.fail(error));
    };
    return {
      likelier: ['menu', 'setup'].includes(this.screenBehind().name) ? 'play' : 'edit',
      edit: (map) => leaveWith(map, 'edit'),
      play: (map) => leaveWith(map, 'play'),
    };
  }
}
