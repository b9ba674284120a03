import { at } from '@tabletop-tanks/shared/basics/lists';
import { hasWon } from '@tabletop-tanks/shared/engine/ending';
import type { Game } from '@tabletop-tanks/shared/engine/game';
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
import { Banner } from '../../battle/banner';
import { asRuled } from '../../battle/result';
import { seatsOnScreen, type ShownMatch } from '../../battle/shown-match';
import { t } from '../text';

export interface ScoreProps {
  readonly shown: ShownMatch;
  readonly seatNote?: (seat: Seat) => ComponentChildren;
}

function useRoundInWords({ shown: { view, timeline } }: ScoreProps): string {
  const { rules } = view.module;
  const [state, seq, steps] = [
    timeline.playback.state.value,
    timeline.playback.seq.value,
    timeline.history.steps.value,
  ];
  const round = useMemo(() => roundAfter(rules, steps.slice(0, seq)), [seq, steps.length >= seq]);
  if (rules.isSettingUp?.(state)) return t('setting-up');
  if (view.scoreboard.round) return t('round-of', view.scoreboard.round(state));
  return steps.length >= seq ? t('round', { round }) : '';
}

export function ScoreColumn(props: ScoreProps): VNode {
  const { shown, seatNote } = props;
  const { view, timeline, seats } = shown;
  const { rules } = view.module;
  const state = timeline.playback.state.value;
  const names = seatNames(seatsOnScreen(shown));
  const onBoard = rules.outcome(state);
  const outcome = onBoard && asRuled(shown, onBoard);
  const isOver = outcome !== null;
  const Roll = view.scoreboard.roll;
  return (
    <div class={seats.length > 2 ? 'score-column crowded' : 'score-column'}>
      <p class="row spread billing">
        <span class="name">{gameName(rules.id)}</span>
        <strong>{useRoundInWords(props)}</strong>
      </p>
      <ul aria-label={common('players')}>
        {teamsAmong(state, range(seats.length))
          .flat()
          .map((seat) => (
            <li
              key={seat}
              class={isOver || rules.contenders(state).includes(seat) ? undefined : 'out'}
              aria-current={rules.toAct(state).includes(seat) || hasWon(outcome, seat)}
              style={{ '--side': seatStyleOf(seat).colour, '--dark': seatStyleOf(seat).dark }}
            >
              <Emblem seat={seat} />
              <strong class="name">{at(names, seat)}</strong>
              <b>
                {Math.round(view.scoreboard.score(state, seat))}
                {view.scoreboard.unit && <Icon name={view.scoreboard.unit} />}
              </b>
              <div class="status">{view.seatStatus(state, seat)}</div>
              <div class="row notes">{seatNote?.(seat)}</div>
            </li>
          ))}
      </ul>
      <Banner shown={shown} />
      {!isOver && Roll && (
        <div class="roll">
          <Roll state={state} />
        </div>
      )}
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
