import type { GameId } from '@tabletop-tanks/shared';
import type { Mission, MissionAttempt } from '@tabletop-tanks/shared/solo';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Link } from 'wouter-preact';
import { isHushed } from '../../games/registry';
import { Dialog } from '../../ui/controls';
import { playSound } from '../../board/sound/play';
import { t as common } from '../../text';
import { StarList, Stars } from './stars';
import { t } from './text';

interface DebriefingProps {
  readonly attempt: MissionAttempt;
  readonly game: GameId;
  readonly next: Mission | undefined;
  readonly onRetry: () => void;
}

/** The mission's result in a dialog. Once that is closed, its buttons move to the side panel. */
export function Debriefing({ attempt, game, next, onRetry }: DebriefingProps): VNode {
  const { verdict, stars, mission } = attempt;
  const [isCardOpen, setCardOpen] = useState(true);
  const isWon = verdict === 'won';
  const title = t(isWon ? 'mission-won' : 'mission-lost');
  useEffect(() => {
    if (!isHushed(game)) playSound(isWon ? 'victory' : 'defeat');
  }, []);
  const choices = (
    <div class="row wrap fill">
      {isWon && (
        <Link href={`/campaign/${game}${next ? `/${next.id}` : ''}`} class="button primary">
          {t(next ? 'next-mission' : 'missions')}
        </Link>
      )}
      <button class={isWon ? undefined : 'primary'} onClick={onRetry}>
        {common('try-again')}
      </button>
    </div>
  );
  return (
    <div class="panel">
      <h1 class="turn">
        {title} {isWon && <Stars count={stars} />}
      </h1>
      {isCardOpen ? (
        <Dialog title={title} onClose={() => setCardOpen(false)}>
          {verdict === 'won' || verdict === 'open' ? (
            <>
              <p class="earned-stars">
                <Stars count={stars} />
              </p>
              <StarList mission={mission} has={(feat) => attempt.has(feat)} />
            </>
          ) : (
            <p>{t(`defeat-${verdict}`)}</p>
          )}
          {choices}
        </Dialog>
      ) : (
        choices
      )}
    </div>
  );
}
