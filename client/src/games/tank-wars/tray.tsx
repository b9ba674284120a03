import { at } from '@tabletop-tanks/shared';
import {
  TABLE_CENTRE,
  tankWars,
  type Aimed,
  type State,
  type Struck,
} from '@tabletop-tanks/shared/games/tank-wars';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { say } from '../../text/translate';
import { t } from './text';

const DIE_GAP_MS = 45;
const TUMBLE_MS = 350;
const SHOWN_MS = 6000;

/** Which of the nine places on a face have a pip. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

export function landingTime(dice: number): number {
  return TUMBLE_MS + dice * DIE_GAP_MS;
}

function Dice({
  kind,
  label,
  faces,
  after = 0,
}: {
  kind: string;
  label: string;
  faces: readonly number[];
  after?: number;
}): VNode {
  return (
    <div class={`dice ${kind}`}>
      <small>{label}</small>
      {faces.map((face, index) => (
        <svg
          key={index}
          viewBox="0 0 20 20"
          role="img"
          aria-label={String(face)}
          style={{ animationDelay: `${(after + index) * DIE_GAP_MS}ms` }}
        >
          {at(PIPS, face - 1).map((pip) => (
            <circle key={pip} cx={5 + (pip % 3) * 5} cy={5 + Math.floor(pip / 3) * 5} r="1.9" />
          ))}
        </svg>
      ))}
    </div>
  );
}

function Throw({ event, state }: { event: Aimed | Struck; state: State }): VNode {
  const words = tankWars.describe(event, state, []);
  const shields = event.type === 'struck' ? event.shields.flatMap(({ dice }) => dice) : [];
  return (
    <div class="throw">
      {event.type === 'aimed' ? (
        <Dice kind="accuracy" label={t('tray-accuracy', { needed: event.needed })} faces={[event.roll]} />
      ) : (
        <>
          <Dice
            kind="damage"
            label={t(event.cause === 'blast' ? 'tray-blast' : 'damage')}
            faces={event.damage}
          />
          <Dice kind="armor" label={t('armor')} faces={event.armor} after={event.damage.length} />
          {shields.length > 0 && (
            <Dice
              kind="shield"
              label={t('tray-shield')}
              faces={shields}
              after={event.damage.length + event.armor.length}
            />
          )}
        </>
      )}
      <p>{words && say(words, tankWars)}</p>
    </div>
  );
}

/** Shows the latest attack's dice until they have been read, or the player starts on something else. */
export function Tray({
  state,
  throws,
  isBusy,
}: {
  state: State;
  throws: State['tray'];
  isBusy: boolean;
}): VNode | null {
  const [cleared, setCleared] = useState(throws);
  useEffect(() => {
    const timer = setTimeout(() => setCleared(throws), isBusy ? 0 : SHOWN_MS);
    return () => clearTimeout(timer);
  }, [throws, isBusy]);
  const [aimed] = throws;
  if (throws === cleared || aimed?.type !== 'aimed') return null;
  // It keeps to the end of the table that the fight is not at.
  const isFightLeft =
    (at(state.tanks, aimed.tank).pose.x + at(state.tanks, aimed.target).pose.x) / 2 < TABLE_CENTRE.x;
  return (
    <div class={isFightLeft ? 'tray far' : 'tray'} role="status">
      {throws.map((event, index) => (
        <Throw key={`${keyOf(aimed)} ${index}`} event={event} state={state} />
      ))}
    </div>
  );
}

const keys = new WeakMap<Aimed, number>();
let lastKey = 0;

/** A new attack gets new elements, so that its dice tumble again. */
function keyOf(aimed: Aimed): number {
  if (!keys.has(aimed)) keys.set(aimed, ++lastKey);
  return keys.get(aimed) ?? 0;
}
