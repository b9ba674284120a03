import type { Situation } from '@tabletop-tanks/shared/match';
import type { GameView } from '../../kit/game-view';
import type { Cue } from '../../session/history';
import type { Live, Session } from '../../session/session';

/** A match whose room state and position have arrived. It is also a `Situation`, for asking what is allowed. */
export interface MatchProps extends Situation {
  readonly session: Session;
  readonly view: GameView;
  readonly live: Live;
}

/** A match that has started. */
export interface PlayProps extends MatchProps {
  readonly live: Live & Cue;
}

/** Showing a match with no seat and no say, as the TV and the bare view do. */
export interface Broadcast {
  readonly layout: 'play' | 'bare';
  /** Called once the end has been shown, or if the match cannot be watched. Without it, the view follows rematches. */
  readonly onOver?: () => void;
}

export function hasStarted<Props extends MatchProps>(props: Props): props is Props & PlayProps {
  return props.live.state !== null;
}
