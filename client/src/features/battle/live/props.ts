import type { Situation } from '@tabletop-tanks/shared/match/permissions';
import type { Cue } from '../../../data/session/history';
import type { Live, Session } from '../../../data/session/session';
import type { GameView } from '../../../games/common/game-view';

/** Props for a match whose room and game state have arrived. They can be passed to permission checks. */
export interface MatchProps extends Situation {
  readonly session: Session;
  readonly view: GameView;
  readonly live: Live;
}

/** A match that has started. */
export interface PlayProps extends MatchProps {
  readonly live: Live & Cue;
}

export function hasStarted<Props extends MatchProps>(props: Props): props is Props & PlayProps {
  return props.live.state !== null;
}
