import { at } from '@tabletop-tanks/shared/basics/lists';
import { isRound } from '@tabletop-tanks/shared/engine/log';
import { partySeats } from '@tabletop-tanks/shared/engine/party';
import { isOpenSeat } from '@tabletop-tanks/shared/protocol/room-state';
import type { ComponentChildren, VNode } from 'preact';
import type { Step } from '../../../data/session/history';
import { t as common } from '../../../text';
import { seatNames } from '../../../text/names';
import { listOf } from '../../../text/translate';
import { captionOf, SubjectEmblem } from '../../battle/move-list';
import { orderedSeats } from '../../battle/party/readiness';
import { namesAt, seatsOnScreen, trailsOf, type ShownMatch } from '../../battle/shown-match';
import { t } from '../text';
import { LONGEST_NAME, paintOf } from './score-bug';

/** A caption of more characters than this is set smaller and has no emblem, so that it stays within the column. */
const LONGEST_CAPTION = 60;
interface LowerThirdProps {
  readonly shown: ShownMatch;
  /** The step that the caption is about, if any. */
  readonly step: Step | undefined;
  /** Whether that step is still being played. */
  readonly isUnderWay: boolean;
  /** Whether to say who plays next. */
  readonly hasTurn: boolean;
  /** Whether to show the last kill. */
  readonly hasLastKill: boolean;
  readonly clock: ComponentChildren;
  readonly notices: readonly string[];
}

/** Says who is acting, and gives nothing away. */
function announcementOf(shown: ShownMatch, step: Step): string {
  if (isRound(step.entry)) return common('all-at-once');
  const { seat, seq } = step.entry;
  const name = at(namesAt(shown, seq), seat);
  const own = trailsOf(shown.view, step).filter((trail) => trail.seat === seat);
  if (own.some(({ kind }) => kind === 'shot')) return t('attacking', { name });
  return own.length > 0 ? t('moving', { name }) : common('their-turn', { name });
}

function areKillsShown({ view: { story }, timeline }: ShownMatch, { entry }: Step): boolean {
  const last = entry.events.findLastIndex(story.isKill);
  return last >= 0 && timeline.playback.shownSince.value.length > last;
}

function Turn({ shown, clock }: Pick<LowerThirdProps, 'shown' | 'clock'>): VNode {
  const { view, timeline } = shown;
  const state = timeline.playback.state.value;
  if (state.party) {
    const [ready, total] = [orderedSeats(shown)?.length ?? 0, partySeats(state).length];
    return (
      <div class="up-next party">
        <h1>{common('ready-count', { ready, total })}</h1>
        {clock}
        {state.party.round === 1 && <p>{view.party.rule()}</p>}
      </div>
    );
  }
  const occupants = seatsOnScreen(shown);
  const seats = view.module.rules
    .toAct(state)
    .filter((seat) => !isOpenSeat(at(occupants, seat)) && !at(shown.seats, seat).ordered);
  const name = listOf(seats.map((seat) => at(seatNames(occupants), seat)));
  return (
    <div class="up-next" style={paintOf(seats)}>
      <h1 class={name.length > LONGEST_NAME ? 'wordy' : undefined}>
        {name ? common('their-turn', { name }) : common('nobodys-turn')}
      </h1>
      {name && (
        <p>{view.module.rules.isSettingUp?.(state) ? t('place-tanks') : view.scoreboard.task(state)}</p>
      )}
      {clock}
    </div>
  );
}

/** The latest kill that the board has shown, unless the caption is about it. */
function LastKill({ shown, step }: { shown: ShownMatch; step: Step }): VNode | null {
  const { history, playback } = shown.timeline;
  const kill = history.steps.value
    .slice(0, playback.seq.value)
    .findLast(({ entry }) => entry.events.some(shown.view.story.isKill));
  if (!kill || kill.entry.seq === step.entry.seq) return null;
  return (
    <div class="last-kill">
      <p>
        <strong>{t('last-kill')}</strong>
        {captionOf(shown, kill)}
      </p>
    </div>
  );
}

/** Who plays next, and what is happening. */
export function LowerThird({
  shown,
  step,
  isUnderWay,
  hasTurn,
  hasLastKill,
  clock,
  notices,
}: LowerThirdProps): VNode {
  const isReplay = shown.timeline.playback.isSlowMotion.value;
  // A caption spoils nothing once the move's kills have been seen.
  const isToldEarly = step !== undefined && isUnderWay && (isReplay || areKillsShown(shown, step));
  const isSecret = isUnderWay && !isToldEarly && step !== undefined && isRound(step.entry);
  const words = step && (isUnderWay && !isToldEarly ? announcementOf(shown, step) : captionOf(shown, step));
  return (
    <div class="lower-third">
      {hasTurn && <Turn shown={shown} clock={clock} />}
      {isReplay && !shown.timeline.playback.reveal.value && (
        <p class="plate painted replay-sign">{common('replay-title')}</p>
      )}
      <div class="captions" role="status">
        {notices.length > 0 && <p class="plate tv-notice">{notices.join(' ')}</p>}
        {words && (
          <p key={words} class="plate commentary">
            {words.length <= LONGEST_CAPTION && !isSecret && <SubjectEmblem shown={shown} step={step} />}
            <span class={words.length > LONGEST_CAPTION ? 'wordy' : undefined}>{words}</span>
          </p>
        )}
      </div>
      {hasLastKill && step && !isRound(step.entry) && !isToldEarly && <LastKill shown={shown} step={step} />}
    </div>
  );
}
