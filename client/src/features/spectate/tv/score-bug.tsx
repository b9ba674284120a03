import { at } from '@tabletop-tanks/shared/basics/lists';
import { hasWon } from '@tabletop-tanks/shared/engine/ending';
import type { Game } from '@tabletop-tanks/shared/engine/game';
import { compareSeats } from '@tabletop-tanks/shared/engine/party';
import { teamsAmong, type Seat } from '@tabletop-tanks/shared/engine/seats';
import { range } from 'es-toolkit';
import type { ComponentChildren, VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { seatStyleOf } from '../../../board/art/seat-style';
import type { Step } from '../../../data/session/history';
import { Emblem } from '../../../games/common/emblem';
import { gameName } from '../../../games/registry';
import { t as common } from '../../../text';
import { seatNames } from '../../../text/names';
import { Icon } from '../../../ui/controls';
import { scoreboardOf, stateOfRound } from '../../battle/party/scoreboard';
import { SeatMarks } from '../../battle/party/seat-marks';
import { asRuled } from '../../battle/result';
import { seatsOnScreen, type ShownMatch } from '../../battle/shown-match';
import { t } from '../text';

/** A name of more characters than this is set smaller, so that it stays within the column. */
export const LONGEST_NAME = 14;

interface ScoreProps {
  readonly shown: ShownMatch;
  /** The seats to pick out. */
  readonly acting: readonly Seat[];
  readonly seatNote?: (seat: Seat) => ComponentChildren;
}

function useRoundInWords({ view, timeline }: ShownMatch): string {
  const { rules } = view.module;
  const [state, seq, steps] = [
    timeline.playback.state.value,
    timeline.playback.seq.value,
    timeline.history.steps.value,
  ];
  const round = useMemo(() => roundAfter(rules, steps.slice(0, seq)), [seq, steps.length >= seq]);
  if (rules.isSettingUp?.(state)) return t('setting-up');
  const fixed = scoreboardOf(view, stateOfRound(timeline.playback)).round?.(state);
  if (fixed) return t('round-of', fixed);
  return steps.length >= seq ? t('round', { round }) : '';
}

/** The style that gives a painted plate the colours of the first of these seats. */
export function paintOf([seat]: readonly Seat[]): Record<string, string> {
  const { colour, dark } = seatStyleOf(seat ?? null);
  return { '--side': colour, '--dark': dark };
}

function Tally({ tanks }: { tanks: readonly boolean[] }): VNode {
  const [left, total] = [tanks.filter(Boolean).length, tanks.length];
  return (
    <div class="tally" role="img" aria-label={t('tanks-standing', { left, total })}>
      {range(total).map((index) => (
        <span key={index} class={index < left ? undefined : 'lost'}>
          <Icon name="tank" />
        </span>
      ))}
    </div>
  );
}

/** The round and each seat's score. */
export function ScoreBug({ shown, acting, seatNote }: ScoreProps): VNode {
  const { view, timeline, seats } = shown;
  const { rules } = view.module;
  const state = timeline.playback.state.value;
  const names = seatNames(seatsOnScreen(shown));
  const scoreboard = scoreboardOf(view, state);
  const { unit } = scoreboard;
  const onBoard = rules.outcome(state);
  const outcome = onBoard && asRuled(shown, onBoard);
  return (
    <div
      class={['score-bug', seats.length > 2 && 'crowded', state.party && 'party'].filter(Boolean).join(' ')}
    >
      <p class="billing">
        <span>{gameName(rules.id)}</span>
        <strong>{useRoundInWords(shown)}</strong>
      </p>
      <ul aria-label={common('players')}>
        {teamsAmong(state, range(seats.length))
          .flat()
          .sort((a, b) => (state.party ? compareSeats(state, a, b) : 0))
          .map((seat) => {
            const score = Math.round(scoreboard.score(state, seat));
            const note = scoreboard.note(state, seat);
            return (
              <li
                key={seat}
                class={outcome || rules.contenders(state).includes(seat) ? 'plate' : 'plate out'}
                aria-current={outcome ? hasWon(outcome, seat) : acting.includes(seat)}
                style={paintOf([seat])}
              >
                <Emblem seat={seat} />
                <strong class={at(names, seat).length > LONGEST_NAME ? 'wordy' : undefined}>
                  {at(names, seat)}
                </strong>
                <div class="seat-facts">
                  <SeatMarks shown={shown} seat={seat} />
                  {seatNote?.(seat)}
                  {typeof note === 'string' && <small class="name">{note}</small>}
                </div>
                {typeof note !== 'string' && <Tally tanks={note} />}
                <b key={score} data-unit={unit}>
                  {unit && <Icon name={unit} />}
                  {score}
                  {!unit && <small>{common('points-unit')}</small>}
                </b>
              </li>
            );
          })}
      </ul>
    </div>
  );
}

/** Counts rounds for a game without them: a round starts when the turn returns to a seat that has played. */
function roundAfter(rules: Game, steps: readonly Step[]): number {
  const played = new Set<Seat>();
  let round = 1;
  for (const { before, after } of steps) {
    const [seat] = rules.toAct(before);
    const [next] = rules.toAct(after);
    if (
      seat === undefined ||
      next === undefined ||
      rules.isSettingUp?.(before) ||
      rules.turn(before) === rules.turn(after)
    )
      continue;
    played.add(seat);
    if (!played.has(next)) continue;
    played.clear();
    round++;
  }
  return round;
}
