import type { VNode } from 'preact';
import { wantsWords } from '../../data/storage/preferences';
import type { Scene } from '../../games/common/game-view';
import { t } from '../../text';
import { moveInWords } from './move-list';
import type { ShownMatch } from './shown-match';

const ENTRIES_ANNOUNCED = 3;

/** A text alternative to the battlefield: the state in words, and the possible moves as forms. */
export function InWords({ scene, hasForm }: { scene: Scene | null; hasForm: boolean }): VNode {
  return (
    <details
      class="in-words"
      open={wantsWords.value}
      onToggle={(event) => (wantsWords.value = event.currentTarget.open)}
    >
      <summary>{t('in-words')}</summary>
      {wantsWords.value && (
        <div class="stack" tabIndex={-1}>
          {hasForm && scene?.form()}
          <ul aria-label={t('position')}>
            {scene?.describe().map((line, index) => (
              <li key={index}>{line}</li>
            ))}
          </ul>
        </div>
      )}
    </details>
  );
}

/** Announces each move to screen readers once the battlefield has shown it. */
export function Announcer({ shown, scene }: { shown: ShownMatch; scene: Scene | null }): VNode {
  const { timeline } = shown;
  const seq = timeline.playback.seq.value;
  const steps = timeline.history.steps.value.slice(Math.max(0, seq - ENTRIES_ANNOUNCED), seq);
  return (
    <>
      <div class="unseen" role="log" aria-live="polite" aria-label={t('events')}>
        {steps.map((step) => (
          <p key={step.entry.seq}>{moveInWords(shown, step)}</p>
        ))}
      </div>
      <PlanInWords scene={scene} />
    </>
  );
}

/** A separate component, so that each step of a drag does not render the move log again. */
function PlanInWords({ scene }: { scene: Scene | null }): VNode {
  return (
    <p class="unseen" role="status">
      {scene?.describePlan()}
    </p>
  );
}
