import { at } from '@tabletop-tanks/shared/basics/lists';
import { isOpenSeat } from '@tabletop-tanks/shared/protocol/room-state';
import type { ComponentChildren, VNode } from 'preact';
import type { Step } from '../../../data/session/history';
import { Emblem } from '../../../games/common/emblem';
import { t as common } from '../../../text';
import { seatNames } from '../../../text/names';
import { listOf } from '../../../text/translate';
import { commentOn } from '../../battle/commentary';
import { captionOf } from '../../battle/move-list';
import { namesAt, seatsOnScreen, trailsOf, type ShownMatch } from '../../battle/shown-match';
import { t } from '../text';
import { paintOf } from './score-bug';

/** Text of more characters than this is set smaller, so that it stays within the strip. */
const LONGEST = { name: 14, caption: 100 };
/** How many steps back the earlier commentary goes. The screen shows as much of it as fits. */
const EARLIER_STEPS = 8;

interface LowerThirdProps {
  readonly shown: ShownMatch;
  /** The step that the caption is about, if any. */
  readonly step: Step | undefined;
  /** Whether that step is still being played. */
  readonly isUnderWay: boolean;
  /** Whether to say who plays next. */
  readonly hasTurn: boolean;
  /** Whether to show the commentary on the steps before. */
  readonly hasEarlier: boolean;
  readonly clock: ComponentChildren;
  readonly notices: readonly string[];
}

/** Says who is acting, and gives nothing away. */
function announcementOf(shown: ShownMatch, step: Step): string {
  const { seat, seq } = step.entry;
  const name = at(namesAt(shown, seq), seat);
  const own = trailsOf(shown.view, step).filter((trail) => trail.seat === seat);
  if (own.some(({ kind }) => kind === 'shot')) return t('attacking', { name });
  return own.length > 0 ? t('moving', { name }) : common('their-turn', { name });
}

function Turn({ shown, clock }: Pick<LowerThirdProps, 'shown' | 'clock'>): VNode {
  const { view, timeline } = shown;
  const state = timeline.playback.state.value;
  const occupants = seatsOnScreen(shown);
  const seats = view.module.rules.toAct(state).filter((seat) => !isOpenSeat(at(occupants, seat)));
  const name = listOf(seats.map((seat) => at(seatNames(occupants), seat)));
  const Roll = view.scoreboard.roll;
  return (
    <div class="plate painted up-next" style={paintOf(seats)}>
      <h1 class={name.length > LONGEST.name ? 'wordy' : undefined}>
        {name ? common('their-turn', { name }) : common('nobodys-turn')}
      </h1>
      {Roll && (
        <span class="next-roll">
          <Roll state={state} />
        </span>
      )}
      {clock}
    </div>
  );
}

function EarlierCommentary({ shown, step }: { shown: ShownMatch; step: Step }): VNode {
  const steps = shown.timeline.history.steps.value.slice(0, step.entry.seq - 1);
  return (
    <div class="earlier-commentary">
      {steps
        .slice(-EARLIER_STEPS)
        .reverse()
        .map((each) => {
          const words = commentOn(shown, each);
          return (
            words && (
              <p key={each.entry.seq}>
                <Emblem seat={each.entry.seat} />
                {words}
              </p>
            )
          );
        })}
    </div>
  );
}

/** What is happening, and who plays next. */
export function LowerThird({
  shown,
  step,
  isUnderWay,
  hasTurn,
  hasEarlier,
  clock,
  notices,
}: LowerThirdProps): VNode {
  const isReplay = shown.timeline.playback.isSlowMotion.value;
  // A replayed move has been seen once, so its caption spoils nothing.
  const words = step && (isUnderWay && !isReplay ? announcementOf(shown, step) : captionOf(shown, step));
  return (
    <div class="lower-third">
      {isReplay && <p class="plate painted replay-sign">{common('replay-title')}</p>}
      <div class="captions" role="status">
        {notices.length > 0 && <p class="plate tv-notice">{notices.join(' ')}</p>}
        {words && (
          <p key={words} class="plate commentary">
            <Emblem seat={step.entry.seat} />
            <span class={words.length > LONGEST.caption ? 'wordy' : undefined}>{words}</span>
          </p>
        )}
      </div>
      {hasEarlier && step && <EarlierCommentary shown={shown} step={step} />}
      {hasTurn && <Turn shown={shown} clock={clock} />}
    </div>
  );
}
