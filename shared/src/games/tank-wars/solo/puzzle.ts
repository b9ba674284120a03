// Puzzles, in which the player must find the attack most likely to destroy a tank.
import { at } from '../../../basics/lists';
import { DOCTRINE_IDS, ROSTERS } from '../armies';
import { blowsOf } from '../rules/blows';
import { oddsOfBlow } from '../rules/odds';
import type { Intent, State } from '../rules/state';
import { sketch, type Placed } from './sketch';

/** `name` is the name of a design in one of the built-in armies. */
export type PuzzleTank = readonly [
  name: string,
  x: number,
  y: number,
  heading: number,
  hitPoints: number,
  rockets: number,
];

export function puzzlePosition(map: string, armies: readonly (readonly PuzzleTank[])[]): State {
  const designs = DOCTRINE_IDS.flatMap((doctrine) => ROSTERS[doctrine].tanks);
  const place = ([name, x, y, heading, hitPoints, rockets]: PuzzleTank): Placed => {
    const design = at(
      designs.filter((each) => each.name === name),
      0,
    );
    return [design, x, y, heading, { hitPoints, rockets }];
  };
  return sketch(
    armies.map((army) => army.map(place)),
    { map, secondWeapon: 'shared' },
  );
}

/** The exact chance that an attack destroys its target. Null for an intent that only prepares an attack, such as a move. */
export function killOdds(state: State, intent: Intent): number | null {
  if (intent.type === 'attack') return oddsOfBlow(state, at(blowsOf(state, intent), 0)).kill;
  return intent.type === 'end-turn' ? 0 : null;
}
