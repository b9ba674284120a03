import type { Coach } from '../../../engine/game';
import { at, maxBy } from '../../../basics/lists';
import type { Phrase } from '../../../text/phrase';
import { unwrap } from '../../../basics/result';
import { chancesFrom } from '../../../analysis/search';
import { listChoices } from './choices';
import { dangerByFacing } from './danger';
import { lead, worth } from './worth';
import { resolveDrive } from '../rules/drive';
import { makeCellName } from '../rules/grid';
import { phrase } from '../rules/phrases';
import type { Intent, State } from '../rules/state';
import { contenders } from '../rules/tanks';

/** How far one life ahead moves the odds of winning. */
const ODDS_PER_LIFE = 1.2;

/** As the position stands once the tank to move has made the most of its roll. */
function chances(state: State): number[] {
  const { after } = state.outcome
    ? { after: state }
    : maxBy(listChoices(state), (choice) => lead(choice.after, state.active));
  return chancesFrom(
    after.players.map((player) => (player.out ? -Infinity : ODDS_PER_LIFE * worth(player))),
    state.outcome,
  );
}

function explain(state: State, intent: Intent): Phrase {
  const { events, state: after } = unwrap(resolveDrive(state, intent));
  const seat = state.active;
  const { cell, facing } = at(after.players, seat);
  if (!cell) return phrase('why-doomed');
  if (contenders(after).length === 1) return phrase('why-wins');
  const kill = events.find(({ type }) => type === 'destroyed' || type === 'npc-destroyed');
  const enemies = contenders(after).filter((other) => other !== seat);
  // With several enemies, only the next to play finds the board as it is left.
  const next = enemies.find((other) => other > seat) ?? at(enemies, 0);
  return phrase('why-stop', {
    cell: makeCellName(cell),
    deed: kill ? 'kill' : events.some(({ type }) => type === 'broke') ? 'break' : 'none',
    rolls: Math.round(dangerByFacing(after, seat, [next])(facing) * state.die),
    die: state.die,
  });
}

export const coach: Coach<State, Intent> = { chances, explain };
