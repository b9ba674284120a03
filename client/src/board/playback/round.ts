// A round of orders is shown in acts, in each of which many things happen at once.
import type { AnyTypes, GameTypes } from '@tabletop-tanks/shared/engine/game';
import { isScored } from '@tabletop-tanks/shared/engine/party';

/** `before` is the state before the act's first event. */
type StageAct<Types extends GameTypes> = (
  events: readonly Types['event'][],
  before: Types['state'],
) => Promise<void>;

/** How a scene stages a round. The times are limits at normal speed: the next round's clock waits no longer. */
export interface RoundStaging<Types extends GameTypes = AnyTypes> {
  /** True for the event that ends the moves and starts the attacks. */
  readonly isAttack: (event: Types['event']) => boolean;
  /** 1 s. */
  readonly moves: StageAct<Types>;
  /** 1.4 s. */
  readonly attacks: StageAct<Types>;
  /** One seat's kill, picked from all the attacks, again from close by. 0.75 s, which is played at half speed. */
  readonly encore: (seat: number, ...attacks: Parameters<StageAct<Types>>) => Promise<void>;
  /** What follows the scores, such as destroyed tanks coming back. 0.4 s. */
  readonly returns: StageAct<Types>;
}

type Events = readonly AnyTypes['event'][];

export function actsOf(
  events: Events,
  { isAttack }: Pick<RoundStaging, 'isAttack'>,
): Readonly<Record<'moves' | 'attacks' | 'scores' | 'returns', Events>> {
  const end = events.findIndex(isScored);
  const fight = end < 0 ? events : events.slice(0, end);
  const start = fight.some(isAttack) ? fight.findIndex(isAttack) : fight.length;
  return {
    moves: fight.slice(0, start),
    attacks: fight.slice(start),
    scores: events.filter(isScored),
    returns: events.slice(fight.length + 1).filter(({ type }) => type !== 'ended'),
  };
}
