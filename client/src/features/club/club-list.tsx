import { isolate } from '@tabletop-tanks/shared/text/names';
import type { VNode } from 'preact';
import { Link } from 'wouter-preact';
import { ownClubs } from '../../data/player/inbox';
import { t as common } from '../../text';
import { t } from './text';

export function ClubList(): VNode {
  return (
    <section class="stack" aria-label={t('my-clubs')}>
      <h2>{t('my-clubs')}</h2>
      <ul class="match-list">
        {ownClubs.value.map(({ code, name, matches }) => (
          <li key={code} class="card row">
            <div class="stack none grow">
              <strong class="name">{isolate(name)}</strong>
              <small>{t('live-count', { count: matches.length })}</small>
            </div>
            <Link
              href={`/c/${code}`}
              class={matches.length > 0 ? 'button primary' : 'button'}
              aria-label={t('open-club', { name: isolate(name) })}
            >
              {common('open-match')}
            </Link>
          </li>
        ))}
      </ul>
    </section>
  );
}
