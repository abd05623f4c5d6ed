import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { KITS } from '../../content/kits.ts';
import { MAX_PLAYERS } from '../../content/modes.ts';
import { PAD_BUTTON } from '../../input/bindings.ts';
import { connectedPads, onPadPress } from '../../input/gamepads.ts';
import { keyLabel } from '../../input/keyLabels.ts';
import { padOf, type StationId, stationName } from '../../input/stations.ts';
import { Icon } from '../icon.tsx';
import { IconButton } from '../menu/menuButton.tsx';
import { Panel } from '../menu/menuPage.tsx';
import { isPluggedIn, keeping, nextStation, type Player, padStation, spareKeys, withPlayer } from './party.ts';
import { PlayerCard } from './playerCard.tsx';

const JOIN_KEY = 'KeyJ';

interface Props {
  /** In a tournament, tanks are bought instead. */
  readonly hasKits: boolean;
  readonly players: readonly Player[];
  readonly onChange: (players: readonly Player[]) => void;
}

/** Listens for the buttons that join. Returns what joining does. */
function useJoining({ players, onChange }: Props): (station: StationId | undefined) => void {
  /** The pad that has been working the menu is the first player's. */
  const lead = useRef<StationId>('desk');
  const join = (station: StationId | undefined): void => {
    if (station) onChange(withPlayer(players, station, lead.current));
  };
  useLayoutEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    onPadPress((pad, button) => {
      if (button === PAD_BUTTON.x) join(padStation(pad));
      else lead.current = padStation(pad);
      return button === PAD_BUTTON.x;
    }, signal);
    window.addEventListener('keydown', ({ code, repeat }) => code === JOIN_KEY && !repeat && join(spareKeys(players)), {
      signal,
    });
    return () => listening.abort();
  });
  return join;
}

export function PlayersPanel(props: Props): JSX.Element {
  const { players, hasKits, onChange } = props;
  const join = useJoining(props);
  const pads = connectedPads.value;
  const keys = spareKeys(players);
  const spare = pads.map(padStation).find((id) => players.every(({ station }) => station !== id)) ?? keys;
  const isSolo = players.length === 1;
  const list = useRef<HTMLUListElement>(null);
  const seated = useRef(players.length);
  // Whoever joins by a button must see it happen, on a screen too short to show everything.
  useLayoutEffect(() => {
    if (players.length > seated.current) list.current?.scrollIntoView({ block: 'nearest' });
    seated.current = players.length;
  }, [players.length]);
  return (
    <Panel
      title={isSolo && hasKits ? 'Your kit' : 'Players'}
      kind="players"
      note={isSolo && hasKits ? KITS[players[0].kit].description : undefined}
    >
      <ul ref={list}>
        {players.map((player, index) => {
          const name = isSolo ? 'You' : `Player ${index + 1}`;
          const change = (part: Partial<Player>): void => onChange(players.with(index, { ...player, ...part }));
          const station = nextStation(players, player, pads);
          return (
            <PlayerCard key={index} name={name} kit={hasKits ? player.kit : null} onKit={(kit) => change({ kit })}>
              {!isSolo && (
                <div class="player-head">
                  <b>{index + 1}</b>
                  <button type="button" aria-disabled={station === player.station} onClick={() => change({ station })}>
                    <Icon name={padOf(player.station) === null ? 'keyboard' : 'gamepad'} />
                    <span>
                      {stationName(player.station)} {!isPluggedIn(player, pads) && <small>Not connected</small>}
                    </span>
                  </button>
                  <IconButton
                    icon="close"
                    label={`Remove ${name}`}
                    onPress={() => onChange(keeping(players, (other) => other !== player))}
                  />
                </div>
              )}
            </PlayerCard>
          );
        })}
        {players.length < MAX_PLAYERS && (
          <li class="join">
            <button type="button" class="join-button" aria-disabled={!spare} onClick={() => join(spare)}>
              <b>
                <Icon name="plus" /> Add a player
              </b>{' '}
              <small>
                Press <kbd>X</kbd> on a gamepad
                {keys && (
                  <>
                    , or <kbd>{keyLabel(JOIN_KEY)}</kbd> on the keyboard
                  </>
                )}
              </small>
            </button>
          </li>
        )}
      </ul>
    </Panel>
  );
}
