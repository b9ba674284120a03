import type { AnyState } from '@tabletop-tanks/shared/engine/game';
import { isLastRound } from '@tabletop-tanks/shared/engine/party';
import type { Playback } from '../../../board/playback/playback';
import type { GameView, Scoreboard } from '../../../games/common/game-view';

/** The state whose round to name. It is the round being revealed, even once its scores have moved the state on. */
export function stateOfRound({ state, reveal, shownSince }: Playback): AnyState {
  return (reveal.value && shownSince.value[0]?.before) ?? state.value;
}

/** Every game's party is scored in the same way. */
export function scoreboardOf(view: GameView, { party }: AnyState): Scoreboard {
  if (!party) return view.scoreboard;
  return {
    score: (_state, seat) => party.seats[seat]?.score ?? 0,
    note: () => '',
    isDecisive: () => isLastRound(party),
    task: () => view.party.rule(),
    round: () => ({ round: party.round, last: party.rounds }),
  };
}
