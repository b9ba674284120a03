import { sortBy, sumBy } from 'es-toolkit';
import type { VNode } from 'preact';
import { Link } from 'wouter-preact';
import { gameIds, gameName } from '../../../games/registry';
import { t as common } from '../../../text';
import { Section } from '../../../ui/page';
import { t } from '../../solo/text';
import { today } from '../../solo/today';
import { Tries } from '../../solo/tries';
import type { ClubProps } from '../props';

const UNTRIED = { tries: 0, isSolved: false };

export function DailyResults({ club, nameOf }: ClubProps): VNode {
  const todays = club.daily.filter(({ day }) => day === today());
  const rows = sortBy(todays, [
    ({ results }) => -Object.values(results).filter(({ isSolved }) => isSolved).length,
    ({ results }) => sumBy(Object.values(results), ({ tries }) => tries),
  ]);
  return (
    <Section title={common('daily')}>
      {rows.length === 0 && <small>{t('nobody-yet')}</small>}
      <ul class="stack">
        {rows.map(({ player, results }) => (
          <li key={player} class="stack tight">
            <strong class="name">{nameOf(player)}</strong>
            <div class="row wrap">
              {gameIds.map((game) => (
                <span key={game} class="stack none">
                  <small>{gameName(game)}</small>
                  <Tries result={results[game] ?? UNTRIED} />
                </span>
              ))}
            </div>
          </li>
        ))}
      </ul>
      <Link href="/daily" class="button">
        {t('play-today')}
      </Link>
    </Section>
  );
}
