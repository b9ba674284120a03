import type { GameModule, Phrase, Seat } from '@tabletop-tanks/shared';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { focusConfirmation } from '../../../kit/scene/forms';
import type { Scene } from '../../../kit/game-view';
import type { Live } from '../../../session/session';
import { t } from '../../../text';
import { say } from '../../../text/translate';
import { think } from '../../analysis/think';
import { Icon } from '../../../kit/controls/icon';
import type { MatchProps } from '../props';

export type Advice = 'thinking' | 'failed' | { readonly intent: unknown; readonly reason: Phrase };

/** Hints are for those who play only bots, unless the host allows them. */
export function mayHaveHints({ session, table }: MatchProps): boolean {
  const own = session.standing.value.seats;
  const isAgainstBots =
    table.seats.some(({ kind }) => kind !== 'human') &&
    table.seats.every(({ kind, name }, seat) => own.includes(seat) || (kind !== 'human' && name === ''));
  return table.phase === 'playing' && own.length > 0 && (table.hints || isAgainstBots);
}

/** The advice lapses as soon as the match moves on. */
export function useHint({ game, seq, state }: Live): readonly [Advice | null, (seat: Seat) => void] {
  const [asked, setAsked] = useState<{ readonly seq: number; readonly seat: Seat } | null>(null);
  const [advice, setAdvice] = useState<Advice>('thinking');
  const question = asked?.seq === seq ? asked : null;
  useEffect(() => {
    if (!question) return undefined;
    return think(
      async (thinker) => setAdvice(await thinker.hint(game, state, question.seat)),
      () => setAdvice('failed'),
    );
  }, [question]);
  const ask = (seat: Seat): void => {
    setAdvice('thinking');
    setAsked({ seq, seat });
  };
  return [question && advice, ask];
}

/** Lines the advice up on the battlefield, for the player to confirm or change. */
export function HintNote({
  advice,
  scene,
  module,
}: {
  advice: Advice;
  scene: Scene | null;
  module: GameModule;
}): VNode {
  useEffect(() => {
    if (typeof advice !== 'object') return;
    scene?.propose(advice.intent);
    focusConfirmation();
  }, [advice, scene]);
  return (
    <p class="advice" role="status">
      <Icon name="bulb" />
      {typeof advice === 'object' ? say(advice.reason, module) : t(`hint-${advice}`)}
    </p>
  );
}
