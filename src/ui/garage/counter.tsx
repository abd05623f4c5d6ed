import type { JSX } from 'preact';
import { HULLS, type Part, type Traits } from '../../content/parts.ts';
import { TOOLS } from '../../content/tools.ts';
import { WEAPONS, type Weapon } from '../../content/weapons.ts';
import { damageOf, shotsOf } from '../../rules/firepower.ts';
import { hasLevels, type Item, wareOf } from '../../rules/loadout.ts';
import { Icon } from '../icon.tsx';
import { MenuButton } from '../menu/menuButton.tsx';
import { secondsText } from '../wording.ts';
import { levelOn } from './fitting.ts';
import type { GarageVisit, Proposal } from './garageVisit.ts';
import { ItemIcon } from './itemIcon.tsx';
import { Money } from './money.tsx';

/** The traits that no gauge shows. */
const TRAIT_NAMES: Partial<Record<keyof Traits, string>> = {
  traverse: 'Traverse',
  reload: 'Reloading',
  toolRecharge: 'Tool recharge',
  noise: 'Noise',
  hearing: 'Hearing',
  stock: 'Earth',
};

function factsOf(item: Item): Record<string, string | number> {
  const { massKg, traits = {} }: Partial<Part> & { massKg: number } = wareOf(item);
  const Weight = `${massKg / 1000} t`;
  if (item.kind === 'weapon') {
    const weapon: Weapon = WEAPONS[item.id];
    const shots = shotsOf(weapon);
    const Damage = `${shots > 1 ? `${shots} × ` : ''}${damageOf(weapon)}`;
    return {
      Damage,
      Reload: secondsText(weapon.reloadTicks),
      Energy: weapon.energy,
      Range: `${weapon.maxRangeM} m`,
      Weight,
    };
  }
  if (item.kind === 'tool') return { Recharge: secondsText(TOOLS[item.id].rechargeTicks), Weight };
  const changes = Object.entries(traits).flatMap(([trait, factor]) => {
    const name = TRAIT_NAMES[trait as keyof Traits];
    return name ? [[name, `${factor > 1 ? '+' : '−'}${Math.round(100 * Math.abs(factor - 1))}%`]] : [];
  });
  const slots = item.kind === 'hull' && { Modules: HULLS[item.id].moduleSlots };
  return { ...slots, ...Object.fromEntries(changes), Weight };
}

function BuyButton({ visit, proposal }: { visit: GarageVisit; proposal: Proposal }): JSX.Element {
  const { item, cost, isFitted, refusal, replaces } = proposal;
  const moves = !hasLevels(item.kind) && levelOn(visit.buyer.loadout, item) > 0;
  const verb = isFitted ? 'Fitted' : cost > 0 ? 'Buy' : moves ? 'Move' : 'Fit';
  return (
    <button
      type="button"
      class="button buy"
      aria-disabled={isFitted || refusal !== null}
      data-sound="buy"
      onClick={() => visit.accept()}
    >
      {isFitted && <Icon name="check" />}
      <span>
        {verb} {replaces && <small>in place of {wareOf(replaces).name}</small>}
      </span>
      {cost > 0 && <Money amount={cost} />}
    </button>
  );
}

function Particulars({ proposal: { item, refusal } }: { proposal: Proposal }): JSX.Element {
  const { name, description } = wareOf(item);
  return (
    <>
      <h2>
        <ItemIcon item={item} /> {name} {hasLevels(item.kind) && <small>Level {item.level}</small>}
      </h2>
      {refusal ? (
        <p class="refusal" role="alert">
          <Icon name="warning" /> {refusal}
        </p>
      ) : (
        <p>{description}</p>
      )}
      <dl>
        {Object.entries(factsOf(item)).map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}

/** The item under consideration, and what can be done with it. */
export function Counter({ visit, onTry }: { visit: GarageVisit; onTry: (() => void) | null }): JSX.Element {
  const { proposal } = visit;
  return (
    <section class="counter" aria-label="Under consideration">
      <div>
        {proposal ? (
          <Particulars proposal={proposal} />
        ) : (
          <>
            <h2>Pick a part</h2>
            <p>
              The tank and the bars show what it would change. Press it again to {visit.isFree ? 'fit' : 'buy'} it.
              {!visit.isFree && ' What you take off stays yours.'}
            </p>
          </>
        )}
      </div>
      <footer>
        {proposal && <BuyButton visit={visit} proposal={proposal} />}
        {visit.stripped && (
          <MenuButton icon="minus" sound="sell" onPress={() => visit.takeOff()}>
            Take off
          </MenuButton>
        )}
        {onTry && (
          <MenuButton icon="fire" onPress={onTry}>
            {proposal && visit.shown !== visit.buyer.loadout && !proposal.isFitted ? 'Try it' : 'Test range'}
          </MenuButton>
        )}
      </footer>
    </section>
  );
}
