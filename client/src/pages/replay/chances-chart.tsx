import { clamp, range, sum } from 'es-toolkit';
import type { VNode } from 'preact';
import { liveryOf } from '../../kit/art';
import { t } from '../../text';
import { Emblem } from '../frame/emblem';

interface ChartProps {
  /** One per position, from the first. It grows while the review runs. */
  readonly chances: readonly (readonly number[])[];
  readonly last: number;
  readonly seq: number;
  readonly marks: readonly number[];
  readonly onSeek: (seq: number) => void;
}

/** Each side's chances as a band, stacked from the top in seat order. */
export function ChancesChart({ chances, last, seq, marks, onSeek }: ChartProps): VNode {
  const seats = range(chances[0]?.length ?? 0);
  const edge = (above: number): string[] =>
    chances.map((shares, index) => `${index},${sum(shares.slice(0, above))}`);
  const along = (index: number): string => `${(100 * index) / last}%`;
  const seek = ({ currentTarget, clientX }: MouseEvent): void => {
    const { left, width } = (currentTarget as Element).getBoundingClientRect();
    const wanted = ((clientX - left) / width) * last;
    onSeek(marks.find((mark) => (Math.abs(mark - wanted) * width) / last < 10) ?? Math.round(wanted));
  };
  return (
    <div class="row tight chances">
      <div class="stack none chart-key">
        {seats.map((seat) => (
          <Emblem key={seat} seat={seat} />
        ))}
      </div>
      <div class="chart grow" role="img" aria-label={t('chart')} onClick={seek}>
        <svg viewBox={`0 0 ${last} 1`} preserveAspectRatio="none">
          {seats.map((seat) => (
            <polygon
              key={seat}
              points={[...edge(seat), ...edge(seat + 1).reverse()].join(' ')}
              fill={liveryOf(seat).colour}
            />
          ))}
        </svg>
        {marks.map((mark) => (
          <i
            key={mark}
            class="turning-point"
            style={{ left: along(mark), top: `${clamp(100 * (chances[mark]?.[0] ?? 0), 10, 90)}%` }}
          />
        ))}
        <i class="chart-cursor" style={{ left: along(seq) }} />
      </div>
    </div>
  );
}
