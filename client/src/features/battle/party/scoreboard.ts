import type { AnyState } from '@tabletop-tanks/shared/engine/game';
import { isLastRound } from '@tabletop-tanks/shared/engine/party';
import type { GameView, Scoreboard } from '../../../games/common/game-view';

/** Every game's party is scored in the same way. */
export function scoreboardOf(view: GameView, { party }: AnyState): Scoreboard {
  if (!party) return view.scoreboard;
  return {
    score: (_state, seat) => party.seats[seat]?.score ?? 0,
    note: () => '',
    isDecisive: () => isLastRound(party),
    task: () => view.partyRule?.() ?? '',
    round: () => ({ round: party.round, last: party.rounds }),
  };
}
