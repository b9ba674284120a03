import { at } from '@tabletop-tanks/shared/basics/lists';
import { clamp, range } from 'es-toolkit';
import type { VNode } from 'preact';
import { Emblem } from '../../games/common/emblem';
import { t } from '../../text';
import type { Holder } from '../battle/shown-match';
import './luck.css';

/** From the worst luck to the best. Each is one standard deviation wide. */
const WEATHERS = ['storm', 'rain', 'cloud', 'bright', 'sun'] as const;

function Sky({ level }: { level: number }): VNode {
  return (
    <svg class="sky" viewBox="0 0 40 40" aria-hidden="true">
      {level >= 3 && (
        <g
          fill="#f7c021"
          stroke="#e09a00"
          transform={level === 4 ? 'translate(20 20) scale(1.25)' : 'translate(24 16)'}
        >
          {range(8).map((ray) => (
            <path key={ray} d="M0-11v-3" transform={`rotate(${ray * 45})`} />
          ))}
          <circle r="8" />
          {level === 4 && <path d="M-3-2v0M3-2v0M-4 2q4 4 8 0" fill="none" stroke="#6b4400" />}
        </g>
      )}
      {level === 0 && <path d="M22 24l-6 8h5l-2 7 8-10h-5l2-5z" fill="#f7c021" />}
      {level <= 1 && (
        <path d={`M11 29l-2 6M32 29l-2 6${level === 1 ? 'M21 29l-2 6' : ''}`} stroke="#3b86c4" />
      )}
      {level <= 3 && (
        <path
          d="M11 26a6 6 0 0 1-1-12 9 9 0 0 1 18 0 6 6 0 0 1 2 12z"
          transform={['', '', 'translate(0 4)', 'translate(-1 12) scale(.85)'][level]}
          fill={['#555c66', '#8d96a1', '#dfe4e8', '#fff'][level]}
          stroke="#555c66"
        />
      )}
    </svg>
  );
}

/** Draws each player's luck as weather. `luckOf` is in standard deviations. */
export function LuckPicture({
  holders,
  luckOf,
}: {
  holders: readonly Holder[];
  luckOf: (holder: number) => number;
}): VNode {
  return (
    <ul class="luck" aria-label={t('luck')}>
      {holders.map(({ name, seat }, holder) => {
        const level = clamp(Math.round(luckOf(holder)), -2, 2) + 2;
        return (
          <li key={holder}>
            <p class="row tight">
              <Emblem seat={seat} />
              <span>
                <strong>{name}</strong> {t('luck-was', { weather: at(WEATHERS, level) })}
              </span>
            </p>
            <div class="skies">
              {WEATHERS.map((weather, index) => (
                <span key={weather} class={index === level ? 'theirs' : undefined}>
                  <Sky level={index} />
                </span>
              ))}
            </div>
          </li>
        );
      })}
    </ul>
  );
}
