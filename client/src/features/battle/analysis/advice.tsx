import type { AnyIntent } from '@tabletop-tanks/shared/engine/game';
import type { GameCore } from '@tabletop-tanks/shared/engine/game-module';
import type { Seat } from '@tabletop-tanks/shared/engine/seats';
import type { Phrase } from '@tabletop-tanks/shared/text/phrase';
import type { Remote } from 'comlink';
import { isEqual } from 'es-toolkit';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { recover } from '../../../data/net/reload';
import type { Scene } from '../../../games/common/game-view';
import { focusConfirmation } from '../../../games/common/scene';
import { t } from '../../../text';
import { say } from '../../../text/translate';
import { Icon, Notice } from '../../../ui/controls';
import type { Analyser } from './worker';

interface Hint {
  readonly intent: AnyIntent;
  readonly reason: Phrase;
}

type Advice = 'thinking' | 'failed' | Hint;

/** The hint expires when `position` changes, as it must at each move. Asking with a null seat dismisses it. */
export function useAdvice(
  position: number | string,
  findHint: (analyser: Remote<Analyser>, seat: Seat) => Promise<Hint>,
): readonly [Advice | null, (seat: Seat | null) => void] {
  const [asked, setAsked] = useState<{ readonly position: number | string; readonly seat: Seat } | null>(
    null,
  );
  const [advice, setAdvice] = useState<Advice>('thinking');
  const question = asked?.position === position ? asked : null;
  useEffect(() => {
    if (!question) return undefined;
    const fail = (): void => setAdvice('failed');
    const thinking = import('./run-analysis').then(
      ({ runAnalysis }) =>
        runAnalysis(async (analyser) => setAdvice(await findHint(analyser, question.seat)), fail),
      () => {
        fail();
        void recover();
      },
    );
    return () => void thinking.then((stop) => stop?.());
  }, [question]);
  const ask = (seat: Seat | null): void => {
    setAdvice('thinking');
    setAsked(seat === null ? null : { position, seat });
  };
  return [question && advice, ask];
}

/** Shows the hint, and sets it up as the planned move for the player to confirm or change. */
export function HintNote({
  advice,
  scene,
  module,
  onOutdated,
}: {
  advice: Advice;
  scene: Scene | null;
  /** Has the catalogue that the hint's reason is from. */
  module: Pick<GameCore, 'catalogue'>;
  /** Called when the player changes the planned move, so that the hint no longer applies. */
  onOutdated: () => void;
}): VNode {
  useEffect(() => {
    if (!scene) return undefined;
    if (typeof advice === 'object') {
      scene.propose(advice.intent);
      focusConfirmation();
    }
    const advised = scene.plan.peek();
    return scene.plan.subscribe((plan) => {
      if (advice !== 'thinking' && !isEqual(plan, advised)) onOutdated();
    });
  }, [advice, scene]);
  return (
    <Notice key={typeof advice}>
      <span class="advice">
        <Icon name="bulb" />
        {typeof advice === 'object' ? say(advice.reason, module) : t(`hint-${advice}`)}
      </span>
    </Notice>
  );
}
