import type { JSX } from 'preact';
import { KIT_IDS, KITS } from '../../content/kits.ts';
import { slotLabel } from '../../input/keyLabels.ts';
import { CombatantName } from '../combatantName.tsx';
import { Icon } from '../icon.tsx';
import { KeyCap, Prompt } from '../prompt.tsx';
import { causeWording } from '../wording.ts';
import type { HudPart } from './hudState.ts';

export function DeathBanner({ hud }: HudPart): JSX.Element | null {
  const death = hud.death.value;
  if (!death) return null;
  const { killer, cause } = death.kill;
  const { name, by, alone, lesson } = causeWording(cause);
  return (
    <div class="death" role="status">
      <p class="caption">{killer ? by : 'Destroyed'}</p>
      <h2>{killer ? <CombatantName who={killer} /> : alone}</h2>
      <p>
        <Icon name={cause} /> {name} {lesson && <small>· {lesson}</small>}
      </p>
      <p class="respawn">{death.respawnS === null ? 'Out for this round' : `Back in ${death.respawnS}`}</p>
    </div>
  );
}

export function Watching({ hud }: HudPart): JSX.Element | null {
  const watching = hud.watching.value;
  if (!watching) return null;
  const device = hud.device.value;
  return (
    <div class="watching">
      <p>
        <span class="caption">Watching</span> <CombatantName who={watching.who} />
      </p>
      <p>
        <Prompt control="nextItem" device={device} /> Another tank
      </p>
      <p data-button="fire" data-lit={watching.hurries}>
        <Prompt control="fire" device={device} /> {watching.hurries ? 'Skipping' : 'Skip to the end'}{' '}
        <Icon name="hurry" />
      </p>
    </div>
  );
}

/** The ready loadouts. The devices read a touch or a click on one from its `data-kit`. */
export function KitPicker({ hud }: HudPart): JSX.Element | null {
  const kits = hud.kits.value;
  if (!kits) return null;
  const device = hud.device.value;
  const isWaiting = kits.phase === 'waiting';
  const chosen = KITS[KIT_IDS[kits.chosen]];
  return (
    <div class="kit-picker" data-phase={kits.phase}>
      <p>
        <Prompt control={isWaiting ? 'nextItem' : 'nextKit'} device={device} /> Change tank{' '}
        {chosen && (
          <small>
            · {chosen.name}: {chosen.description}
          </small>
        )}
      </p>
      <ul>
        {KIT_IDS.map((id, index) => {
          const { name, loadout } = KITS[id];
          return (
            <li key={id} data-kit={index} data-lit={index === kits.chosen}>
              <b>
                {isWaiting && <KeyCap cap={slotLabel(index, device)} />} {name}
              </b>
              <span>
                {loadout.weapons.map((weapon) => (
                  <Icon key={weapon} name={weapon} />
                ))}
              </span>
            </li>
          );
        })}
      </ul>
    </div>
  );
}
