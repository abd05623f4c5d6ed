import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { DRIVES, HULLS } from '../../content/parts.ts';
import { isSameLoadout, wareOf } from '../../rules/loadout.ts';
import { Menu } from '../menu/menu.tsx';
import { IconButton, MenuButton } from '../menu/menuButton.tsx';
import { SaveMark, SaveNotice, type Saving } from '../tournament/saveStatus.tsx';
import { teamCss } from '../wording.ts';
import { Counter } from './counter.tsx';
import type { GarageVisit } from './garageVisit.ts';
import { Gauges } from './gauges.tsx';
import { ItemIcon } from './itemIcon.tsx';
import { Money } from './money.tsx';
import { Shelves } from './shelves.tsx';
import { SlotRack } from './slotRack.tsx';
import { type OpenPreview, TurningTank } from './turningTank.tsx';

/** What the garage is open for. */
export interface GarageFrame {
  readonly caption: string;
  readonly doneLabel: string;
  readonly saving: Saving | null;
  onDone(): void;
  onBack(): void;
}

interface Props extends GarageFrame {
  readonly visit: GarageVisit;
  readonly preview: OpenPreview;
  readonly onTry: (() => void) | null;
}

function leanLine(factor: number): string {
  const percent = Math.round(100 * Math.abs(factor - 1));
  if (percent === 0) return 'List prices. Whoever falls behind pays less';
  return factor < 1 ? `You’re behind: ${percent}% off everything` : `You’re ahead: prices are up ${percent}%`;
}

function focusWares(): void {
  const find = (selector: string): HTMLElement | null => document.querySelector(`.garage ${selector}`);
  (find('.buy') ?? find('.recommended') ?? find('.ware'))?.focus({ preventScroll: true });
}

function Recommendation({ visit }: { visit: GarageVisit }): JSX.Element | null {
  const offer = useMemo(() => visit.recommended, [visit.buyer]);
  if (!offer) return null;
  const isConsidered = isSameLoadout(visit.shown, offer.loadout);
  return (
    <button
      type="button"
      class="card recommended"
      aria-pressed={isConsidered}
      data-sound={isConsidered ? 'buy' : undefined}
      onClick={() => (isConsidered ? visit.accept() : visit.considerOffer(offer))}
    >
      <ItemIcon item={offer.item} />
      <span>
        <small class="caption">Recommended</small> {wareOf(offer.item).name}
      </span>
      {offer.cost > 0 && <Money amount={offer.cost} />}
    </button>
  );
}

export function GarageScreen({
  visit,
  preview,
  caption,
  doneLabel,
  saving,
  onTry,
  onDone,
  onBack,
}: Props): JSX.Element {
  const { buyer, proposal, shown } = visit;
  const weapon =
    proposal?.item.kind === 'weapon' && shown.weapons.includes(proposal.item.id) ? proposal.item.id : undefined;
  // Not on the way out, where a second Enter from the last screen would skip the shop.
  useLayoutEffect(focusWares, []);
  useLayoutEffect(() => {
    if (document.activeElement === document.body) focusWares();
  }, [buyer]);
  return (
    <Menu kind="garage" label="Garage" onBack={onBack}>
      <header>
        <IconButton icon="back" label="Back" onPress={onBack} />
        <div>
          <h1>Garage</h1>
          <p class="caption">
            {caption} {saving && <SaveMark state={saving.state.value} />}
          </p>
        </div>
        <div class="purse">
          <output key={buyer.money} aria-label="Money">
            {visit.isFree ? 'All free' : <Money amount={buyer.money} />}
          </output>
          {!visit.isFree && <small>{leanLine(visit.priceFactor)}</small>}
        </div>
        <button
          type="button"
          class="button"
          aria-disabled={!visit.canUndo}
          data-sound="sell"
          onClick={() => visit.undo()}
        >
          Undo
        </button>
        <MenuButton icon="play" primary sound="start" onPress={onDone}>
          {doneLabel}
        </MenuButton>
      </header>
      {saving && <SaveNotice saving={saving} />}
      <Shelves visit={visit} />
      <div class="bay" style={{ '--team': teamCss(buyer.team) }}>
        <p class="caption">
          {HULLS[shown.hull].name} on {DRIVES[shown.drive].name}
        </p>
        <TurningTank open={preview} loadout={shown} team={buyer.team} weapon={weapon} />
        <SlotRack visit={visit} />
      </div>
      <Counter visit={visit} onTry={onTry} />
      <aside>
        <Recommendation visit={visit} />
        <Gauges now={buyer.loadout} next={proposal?.loadout ?? buyer.loadout} />
      </aside>
    </Menu>
  );
}
