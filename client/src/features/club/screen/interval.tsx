// What a club's screen shows while no match is being played.
import { HOUR_MS } from '@tabletop-tanks/shared/basics/time';
import type { ShownClub } from '@tabletop-tanks/shared/club/room-state';
import { isolate } from '@tabletop-tanks/shared/text/names';
import type { VNode } from 'preact';
import { Theme } from '../../spectate/tv/music';
import { ScanCard } from '../../spectate/tv/scan-card';
import { Bracket } from '../event/bracket';
import { Champion } from '../event/champion';
import '../event/event.css';
import { PairingBox } from '../event/pairing-box';
import type { DrawnEvent } from '../event/props';
import { namesIn } from '../props';
import { t } from '../text';
import { entrantName, eventTitle } from '../wording';
import { shortName } from './short-name';

/** A club event older than this is not shown, unless this screen saw it running. */
const TONIGHT_MS = 8 * HOUR_MS;
const MAX = { names: 24, pairingsInColumn: 8, standingsInColumn: 11 };

export function Interval({ club, seenRunning }: { club: ShownClub; seenRunning: string | null }): VNode {
  const [[event], fullNameOf] = [club.events, namesIn(club)];
  const nameOf: typeof fullNameOf = (id) => shortName(fullNameOf(id));
  const isTonights = event && (event.id === seenRunning || Date.now() - event.startedAt < TONIGHT_MS);
  const invitation = (
    <>
      <ScanCard label={t('scan-to-join')} path={`c/${club.code}`} code={club.code} />
      <Theme arrangement="lobby" cue={club.members.length} />
    </>
  );
  if (!isTonights) {
    const here = club.members.filter(({ isHere }) => isHere);
    return (
      <div class="gathering">
        {invitation}
        <div class="company">
          <h1>{isolate(club.name)}</h1>
          <ul class="row wrap arrivals" aria-label={t('here-now')}>
            {here.slice(-MAX.names).map(({ id }) => (
              <li key={id} class="plate name">
                {nameOf(id)}
              </li>
            ))}
            {here.length > MAX.names && <li>{t('and-more', { count: here.length - MAX.names })}</li>}
          </ul>
        </div>
      </div>
    );
  }
  const props = { event, nameOf };
  return (
    <div class="interval">
      <div class="interval-event">
        <h1>{eventTitle(event)}</h1>
        {event.phase === 'finished' ? (
          <Champion event={event} nameOf={fullNameOf} />
        ) : event.format === 'knockout' ? (
          <KnockoutRounds {...props} />
        ) : (
          <Coordinates {...props} />
        )}
      </div>
      {invitation}
    </div>
  );
}

/** A round too large for a column is shown by itself. */
function KnockoutRounds(props: DrawnEvent): VNode {
  const { pairings } = props.event;
  const sizeOf = (round: number): number => pairings.filter((pairing) => pairing.round === round).length;
  const current = pairings.find(({ decision }) => !decision)?.round ?? 1;
  if (sizeOf(current) <= MAX.pairingsInColumn)
    return <Bracket {...props} firstRound={sizeOf(1) > MAX.pairingsInColumn ? 2 : 1} />;
  return (
    <div class="first-round">
      {pairings.map(
        ({ round }, index) => round === current && <PairingBox key={index} {...props} index={index} />,
      )}
    </div>
  );
}

function Coordinates(props: DrawnEvent): VNode {
  const { standings, format } = props.event;
  const rows = Math.ceil(standings.length / Math.ceil(standings.length / MAX.standingsInColumn));
  return (
    <ol class="places" aria-label={t('standings')} style={{ '--rows': rows }}>
      {standings.map(({ entrant, rank, points, won }) => (
        <li key={entrant}>
          <span>{rank}</span>
          <strong class="name">{entrantName(props, entrant)}</strong>
          <b>{format === 'league' ? points : won}</b>
        </li>
      ))}
    </ol>
  );
}
