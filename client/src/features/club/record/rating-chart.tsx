import { at } from '@tabletop-tanks/shared/basics/lists';
import { FIRST_RATING } from '@tabletop-tanks/shared/club/limits';
import type { GameRatings } from '@tabletop-tanks/shared/club/views';
import { range } from 'es-toolkit';
import type { VNode } from 'preact';
import type { ClubProps } from '../props';
import { t } from '../text';
import { dayInWords } from '../wording';

const PLOT = { left: 36, right: 350, top: 8, bottom: 168 };
/** More lines than this cannot be told apart, so the rest are faint. */
const NAMED_LINES = 5;
const STEPS = [50, 100, 200, 500];
const MOST_GRID_LINES = 5;

export function RatingChart({
  times,
  ratings,
  member,
  nameOf,
}: ClubProps & Omit<GameRatings, 'game'>): VNode {
  const values = [
    FIRST_RATING,
    ...ratings.flatMap(({ history }) => history.filter((value) => value !== null)),
  ];
  const [lowest, highest] = [Math.min(...values), Math.max(...values)];
  const step = STEPS.find((size) => (highest - lowest) / size < MOST_GRID_LINES) ?? 1000;
  const [low, high] = [Math.floor((lowest - 1) / step) * step, Math.ceil((highest + 1) / step) * step];
  const x = (point: number): number => PLOT.left + ((PLOT.right - PLOT.left) * point) / times.length;
  const y = (value: number): number =>
    PLOT.bottom - ((PLOT.bottom - PLOT.top) * (value - low)) / (high - low);
  // Each line starts at the initial rating, one point before its player's first match.
  const pointsOf = (history: readonly (number | null)[]): string =>
    [null, ...history]
      .flatMap((value, point) =>
        value === null && history[point] === null ? [] : [`${x(point)},${y(value ?? FIRST_RATING)}`],
      )
      .join(' ');
  const own = ratings.filter(({ player }) => player === member.id);
  const named = [...new Set([...own, ...ratings])].slice(0, NAMED_LINES);
  return (
    <figure class="stack tight">
      <svg class="rating-chart" viewBox="0 0 360 188" role="img" aria-label={t('rating-chart')}>
        {range(low, high + 1, step).map((value) => (
          <g key={value}>
            <path d={`M${PLOT.left} ${y(value)}H${PLOT.right}`} />
            <text x={PLOT.left - 5} y={y(value) + 3} text-anchor="end">
              {value}
            </text>
          </g>
        ))}
        <text x={PLOT.left} y="183">
          {dayInWords(at(times, 0))}
        </text>
        <text x={PLOT.right} y="183" text-anchor="end">
          {dayInWords(at(times, times.length - 1))}
        </text>
        {[...ratings.filter((line) => !named.includes(line)), ...named.toReversed()].map((line) => (
          <polyline
            key={line.player}
            class={`line-${named.indexOf(line) + 1}`}
            points={pointsOf(line.history)}
          />
        ))}
      </svg>
      <figcaption class="row wrap chart-key">
        {named.map(({ player }, index) => (
          <span key={player} class="row tight">
            <svg class="rating-chart" viewBox="0 0 26 8" aria-hidden="true">
              <polyline class={`line-${index + 1}`} points="1,4 25,4" />
            </svg>
            <small class="name">{nameOf(player)}</small>
          </span>
        ))}
      </figcaption>
    </figure>
  );
}
