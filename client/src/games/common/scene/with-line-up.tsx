import { computed } from '@preact/signals';
import type { GameTypes } from '@tabletop-tanks/shared/engine/game';
import { isEqual } from 'es-toolkit';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { t } from '../../../text';
import { Icon } from '../../../ui/controls';
import type { Scene } from '../game-view';
import { focusConfirmation } from './forms';
import type { LineUp, NextMove } from './line-up';
import { ActionRow, IsMoveHeld, PromptLine } from './panels';

/** How a game shows the move that is being lined up. */
export interface NextMoveView extends NextMove {
  /** The move in a few words, or null while there is none. */
  readonly describe: () => string | null;
  /** How to choose one. */
  readonly task: () => string;
  /** Buttons beside the one that clears it. */
  readonly controls?: () => ComponentChildren;
  /** For a game whose usual form does not apply before the turn. */
  readonly form?: () => VNode;
}

function LinedUpPanel({ lineUp, move }: { lineUp: LineUp; move: NextMoveView }): VNode {
  const words = move.describe();
  return (
    <>
      <PromptLine
        isLinedUp
        text={words === null ? t('lining-up', { task: move.task() }) : t('lined-up', { move: words })}
      />
      <ActionRow>
        {move.controls?.()}
        <button class="minor" onClick={() => lineUp.clear()}>
          <Icon name="close" />
          {t('line-up-clear')}
        </button>
      </ActionRow>
    </>
  );
}

/** The turn's own panel. An offered move gets the focus, and its note goes once the player changes it. */
function TurnPanel({ lineUp, scene }: { lineUp: LineUp; scene: Pick<Scene, 'plan' | 'panel'> }): VNode {
  const [offered, { isHeld }] = [lineUp.offered.value, lineUp];
  useEffect(() => {
    const asOffered = scene.plan.peek();
    return offered
      ? scene.plan.subscribe((plan) => isEqual(plan, asOffered) || (lineUp.offered.value = null))
      : undefined;
  }, [offered]);
  useEffect(() => {
    // Someone who is typing would send the move with their next space or Enter.
    const isTyping = document.activeElement?.closest('input, select, textarea, dialog');
    if (offered && offered !== 'dropped' && !isHeld && !isTyping) focusConfirmation();
  }, [offered, isHeld]);
  return <IsMoveHeld.Provider value={isHeld}>{scene.panel()}</IsMoveHeld.Provider>;
}

/** Adds lining up to a scene. A lined-up move is no part of its `aim`, so spectators never get it. */
export function withLineUp<Types extends GameTypes>(
  scene: Scene<Types>,
  lineUp: LineUp,
  move: NextMoveView,
): Scene<Types> {
  lineUp.start(move);
  const form = (): VNode => {
    if (lineUp.invitedSeat !== null) return <button onClick={() => lineUp.begin()}>{t('line-up')}</button>;
    return (lineUp.isOn && move.form ? move.form : scene.form)();
  };
  return {
    ...scene,
    isLiningUp: () => lineUp.isOn,
    aim: computed(() => (lineUp.isOn ? null : scene.aim.value)),
    gesture: () => (lineUp.isOn ? null : scene.gesture()),
    panel: () =>
      lineUp.isOn ? (
        <LinedUpPanel lineUp={lineUp} move={move} />
      ) : (
        <TurnPanel lineUp={lineUp} scene={scene} />
      ),
    notices: () => [
      ...(scene.notices?.() ?? []),
      ...(lineUp.offered.value ? [t(`lined-up-${lineUp.offered.value}`)] : []),
    ],
    form,
  };
}
