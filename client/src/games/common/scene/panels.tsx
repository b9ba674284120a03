import type { Point } from '@tabletop-tanks/shared/geometry/point';
import { createContext, type ComponentChildren, type VNode } from 'preact';
import { useContext } from 'preact/hooks';
import { t } from '../../../text';
import { useLiveRegionText } from '../../../ui/controls/use-live-region-text';
import type { Formation } from './formation';

/** A line that tells the player what is happening and what to do next. */
export interface Prompt {
  readonly text: string;
  readonly isWarning?: boolean;
  /** It is about the player's next turn. */
  readonly isLinedUp?: boolean;
}

/** What fits one line on a phone, in UTF-8 bytes, so that wide characters count for more. */
const SHORT_PROMPT = 34;

export function PromptLine({ text, isWarning, isLinedUp }: Prompt): VNode {
  const isShort = new TextEncoder().encode(text).length <= SHORT_PROMPT;
  return (
    <p
      class={`hint${isWarning ? ' warning' : ''}${isLinedUp ? ' lined-up' : ''}${isShort ? ' short' : ''}`}
      role="status"
    >
      {useLiveRegionText(text)}
    </p>
  );
}

/** A turn's buttons: one row under the board, which wraps in the column beside it. */
export function ActionRow({ children }: { children: ComponentChildren }): VNode {
  return <div class="action-row">{children}</div>;
}

/** True for a moment after a lined-up move is offered, so that a late tap cannot send it. */
export const IsMoveHeld = createContext(false);

/** The button that sends the prepared move. */
export function MoveButton({
  isDanger,
  disabled = false,
  onClick,
  children,
}: {
  isDanger?: boolean;
  disabled?: boolean;
  onClick: () => void;
  children: ComponentChildren;
}): VNode {
  const isHeld = useContext(IsMoveHeld);
  return (
    <button class={isDanger ? 'primary danger' : 'primary'} disabled={disabled || isHeld} onClick={onClick}>
      {children}
    </button>
  );
}

/** Warns that the match will soon end for lack of kills. Null until `countdown` rounds are left. */
export function quietWarning(roundsLeft: number, countdown = 10): string | null {
  return roundsLeft <= countdown ? t('quiet-rounds', { rounds: roundsLeft }) : null;
}

export function FormationButtons({
  formation,
  onDone,
  children,
}: {
  formation: Formation<Point>;
  onDone: () => void;
  children?: ComponentChildren;
}): VNode {
  return (
    <ActionRow>
      {children}
      <button onClick={() => formation.setAside(!formation.isSetAside)}>
        {t(formation.isSetAside ? 'own-formation' : 'suggest')}
      </button>
      <button
        class="primary"
        disabled={formation.firstRefusal !== null || formation.isSealed}
        onClick={onDone}
      >
        {t('place-done')}
      </button>
    </ActionRow>
  );
}
