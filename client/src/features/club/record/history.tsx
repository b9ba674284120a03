import type { PlayedMatch } from '@tabletop-tanks/shared/club/views';
import { partition } from 'es-toolkit';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Link } from 'wouter-preact';
import type { Reply } from '../../../data/net/api';
import { t as common } from '../../../text';
import { tellApart } from '../../../text/names';
import { listOf } from '../../../text/translate';
import { Problem } from '../../../ui/controls';
import { Section } from '../../../ui/page';
import { Pager } from '../../../ui/pager';
import { useFetched } from '../../../ui/use-fetched';
import { Cup } from '../event/champion';
import type { ClubProps } from '../props';
import { clubApi } from '../routes';
import { t } from '../text';
import { dayInWords, eventTitle, gameInWords, hourInWords, sitterName } from '../wording';

const PAGE_SIZE = 8;

interface PagedProps<Item> extends Pick<ClubProps, 'club'> {
  readonly title: string;
  readonly empty: string;
  readonly load: (club: string, paging: { offset: number; limit: number }) => Reply<Item[]>;
  readonly row: (item: Item) => VNode;
}

function Paged<Item>({ club, title, empty, load, row }: PagedProps<Item>): VNode {
  const [offset, setOffset] = useState(0);
  // Load one extra item to learn whether there is a next page.
  const { value: items, error } = useFetched(
    () => load(club.code, { offset, limit: PAGE_SIZE + 1 }),
    [offset, club.revision],
  );
  const hasMore = (items?.length ?? 0) > PAGE_SIZE;
  return (
    <Section title={title}>
      {items?.length === 0 ? (
        <p class="muted">{empty}</p>
      ) : (
        <ul class="stack">{items?.slice(0, PAGE_SIZE).map(row)}</ul>
      )}
      <Problem text={items ? null : (error?.message ?? null)} />
      <Pager
        offset={offset}
        pageSize={PAGE_SIZE}
        hasMore={hasMore}
        labels={[t('newer'), t('older')]}
        onChange={setOffset}
      />
    </Section>
  );
}

export function PastEvents({ club, nameOf }: ClubProps): VNode {
  return (
    <Paged
      club={club}
      title={t('champions')}
      empty={t('no-champions')}
      load={clubApi.pastEvents}
      row={(event) => (
        <li key={event.id} class={event.champion ? 'row' : 'row unwon'}>
          <Cup />
          <div class="stack none grow">
            <strong class="name">{event.champion ? nameOf(event.champion) : t('no-member-won')}</strong>
            <small>{`${eventTitle(event)} · ${dayInWords(event.startedAt)}`}</small>
          </div>
          <Link href={`/c/${club.code}/events/${event.id}`} class="button">
            {common('open-match')}
          </Link>
        </li>
      )}
    />
  );
}

const isStruckOut = (seats: PlayedMatch['seats']): boolean => seats.every(({ result }) => result === null);

function standingInWords({ seats, isRated, isRuled }: PlayedMatch): string[] {
  if (isStruckOut(seats)) return [t('struck-out')];
  return [...(isRuled ? [t('by-ruling')] : []), ...(isRated ? [] : [t('unrated')])];
}

function resultInWords(props: ClubProps, { seats }: PlayedMatch): string {
  const nameAt = (seat: PlayedMatch['seats'][number]): string =>
    seat.isStandIn ? t('stand-in-for', { name: sitterName(props, seat) }) : sitterName(props, seat);
  const names = tellApart(seats.map(nameAt));
  const [leaders, losers] = partition(seats, ({ result }) => result !== 'lost').map((group) =>
    listOf(group.map((seat) => names[seats.indexOf(seat)] ?? '')),
  );
  if (isStruckOut(seats)) return leaders ?? '';
  const count = seats.filter(({ result }) => result === 'won').length;
  return t(count > 0 ? 'beat' : 'drew', { leaders: leaders ?? '', losers: losers ?? '', count });
}

export function PastMatches(props: ClubProps): VNode {
  return (
    <Paged
      club={props.club}
      title={t('past-matches')}
      empty={t('no-past-matches')}
      load={clubApi.results}
      row={(match) => (
        <li key={match.code} class="row">
          <div class="stack none grow">
            <span class="result-line">{resultInWords(props, match)}</span>
            <small>
              {[gameInWords(match.game), hourInWords(match.finishedAt), ...standingInWords(match)].join(
                ' · ',
              )}
            </small>
          </div>
          <Link href={`/m/${match.code}`} class="button">
            {common('watch')}
          </Link>
        </li>
      )}
    />
  );
}
