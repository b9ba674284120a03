// A club's screen: for a member's own browser, or for a television that a member has started.
import {
  clubFromState,
  type ClubState,
  type ScreenRoomState,
  type ShownClub,
} from '@tabletop-tanks/shared/club/room-state';
import type { SeatReservation } from '@tabletop-tanks/shared/protocol/route';
import { isolate } from '@tabletop-tanks/shared/text/names';
import { isEqual, pickBy } from 'es-toolkit';
import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { useLocation } from 'wouter-preact';
import * as z from 'zod';
import type { Reply } from '../../../data/net/api';
import { LiveRoomSocket, useRoom } from '../../../data/net/live-room';
import { me } from '../../../data/player/me';
import { Slot } from '../../../data/storage/slot';
import { t as common } from '../../../text';
import { asContainer } from '../../../ui/controls';
import { Screen, ScreenMessage } from '../../spectate/tv/screen';
import { WatchedMatch, type WatchStatus } from '../../spectate/tv/watched-match';
import { clubApi } from '../routes';
import { t } from '../text';
import './club-screen.css';
import { direct, EMPTY_PROGRAMME } from './director';
import { Interval } from './interval';

const DIRECTED_EVERY_MS = 250;

const screenToken = new Slot('screen', z.string());

/** A member's own browser joins the club's room. Anything else joins as a television, with a new token if need be. */
async function reserveSeat(club: string | undefined): Reply<SeatReservation> {
  const own = club && (await clubApi.joinClubRoom({ code: club }));
  if (own && (own.ok || !['not-a-member', 'no-such-club', 'no-player'].includes(own.error.code))) return own;
  const token = screenToken.read();
  const known = token && (await clubApi.joinScreenRoom({ token }));
  if (known && (known.ok || known.error.code !== 'no-such-screen')) return known;
  const made = await clubApi.newScreen();
  if (!made.ok) return made;
  screenToken.write(made.value.token);
  return clubApi.joinScreenRoom(made.value);
}

export function ScreenPage({ code }: { code: string | undefined }): VNode {
  const [, navigate] = useLocation();
  const ownClub = me.value ? code : undefined;
  const room = useRoom(
    () => new LiveRoomSocket<ClubState | ScreenRoomState>(() => reserveSeat(ownClub)),
    [ownClub],
  );
  const state = room.state.value;
  const clubState = state && 'club' in state ? state.club : state;
  const club = clubState && clubFromState(clubState);
  useEffect(() => {
    if (club && club.code !== code) navigate(`/c/${club.code}/tv${location.search}`, { replace: true });
  }, [club?.code]);
  return (
    <Screen title={club ? isolate(club.name) : t('screen-title')}>
      {club ? (
        <Broadcast key={club.code} club={club} />
      ) : state && !room.error.value ? (
        <ScreenMessage title={t('screen-title')}>
          <p>{t('screen-steps')}</p>
          <strong class="code screen-code">{state.code}</strong>
        </ScreenMessage>
      ) : (
        <ScreenMessage title={room.error.value?.message ?? common('loading')} />
      )}
    </Screen>
  );
}

function Broadcast({ club }: { club: ShownClub }): VNode {
  const [event] = club.events;
  const [programme, setProgramme] = useState(EMPTY_PROGRAMME);
  const statuses = useRef<Record<string, WatchStatus>>({});
  const seenRunning = useRef<string | null>(null);
  if (event?.phase === 'playing') seenRunning.current = event.id;
  const playing = club.matches.filter(({ phase }) => phase === 'playing').map(({ code }) => code);
  useEffect(() => {
    const review = (): void =>
      setProgramme((before) => {
        const next = direct(before, {
          playing,
          statuses: statuses.current,
          hasEvent: event !== undefined,
          now: performance.now(),
        });
        const isKept = (code: string): boolean =>
          playing.includes(code) || next.tiles.some((tile) => tile.code === code);
        statuses.current = pickBy(statuses.current, (_, code) => isKept(code)) as Record<string, WatchStatus>;
        return isEqual(next, before) ? before : next;
      });
    review();
    const timer = setInterval(review, DIRECTED_EVERY_MS);
    return () => clearInterval(timer);
  }, [playing.join(), event === undefined]);
  const { tiles, closeUp } = programme;
  if (tiles.length === 0) return <Interval club={club} seenRunning={seenRunning.current} />;
  return (
    <div class="tables" data-count={closeUp ? 1 : tiles.length}>
      {tiles.map(({ code, index }) => (
        <section
          key={code}
          ref={asContainer}
          hidden={closeUp !== null && closeUp !== code}
          style={{ order: index }}
        >
          <WatchedMatch
            code={code}
            screenToken={screenToken.read() ?? undefined}
            stageNumber={index}
            onStatus={(latest) => (statuses.current[code] = latest)}
          />
        </section>
      ))}
    </div>
  );
}
