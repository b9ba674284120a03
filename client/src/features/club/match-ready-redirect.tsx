// Takes a player to the match that is ready for them, and afterwards back to the club.
import type { OwnClub } from '@tabletop-tanks/shared/club';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Link, useLocation } from 'wouter-preact';
import * as z from 'zod';
import { IconButton } from '../../ui/controls';
import { Countdown } from '../../ui/controls/countdown';
import { isMidMatch, ownClubs } from '../../data/player/inbox';
import { lastVisit } from '../../data/storage/club-visit';
import { draftSlot } from '../../data/storage/draft';
import './club.css';
import { clubApi } from './routes';
import { t } from './text';

/** Long enough to see how a match ended. */
const ENDING_SECONDS = 8;
const CALLS_REMEMBERED = 50;
/** Nobody is taken away from a page where they may be making something. */
const MAY_LEAVE = /^\/(?:$|c\/|m\/)/;
/** These are for a room or a stream, and not for the player whose browser shows them. */
const SCREENS = /^\/(?:embed|tv|screen)\b|\/tv$/;

/** The matches that this tab has been to. */
const visited = draftSlot('club-matches', z.array(z.string()));

interface Lead {
  readonly path: string;
  readonly text: string;
  readonly action: string;
  /** Until it is followed without a tap, or null if it needs one. */
  readonly seconds: number | null;
}

async function notePairing(club: string, event: string, code: string): Promise<void> {
  const reply = await clubApi.event(club, event);
  const pairings = reply.ok ? reply.value.pairings : [];
  const index = pairings.findIndex(({ legs }) => legs.some((leg) => leg.code === code));
  const visit = lastVisit.read();
  if (index >= 0 && visit?.match === code) lastVisit.write({ ...visit, pairing: { event, index } });
}

function noteVisit(clubs: readonly OwnClub[], code: string): void {
  for (const club of clubs) {
    const match = club.matches.find((live) => live.code === code);
    if (!match || lastVisit.read()?.match === code) continue;
    lastVisit.write({ match: code, club: club.code, isOfEvent: match.event !== null });
    if (match.event !== null) void notePairing(club.code, match.event, code);
    visited.write([...(visited.read() ?? []), code].slice(-CALLS_REMEMBERED));
  }
}

function leadFrom(clubs: readonly OwnClub[], path: string, watching: string): Lead | null {
  const matches = clubs.flatMap((club) => club.matches);
  const onScreen = matches.find(({ code }) => code === watching);
  const ended = lastVisit.value?.match === watching && !onScreen ? lastVisit.value : null;
  const calls = matches.filter(({ part, code }) => part === 'called' && code !== watching);
  const fresh = calls.find(({ code }) => !visited.value?.includes(code));
  const call = fresh ?? calls[0];
  if (call) {
    const isBusy =
      (isMidMatch.value && !ended) ||
      onScreen?.part === 'called' ||
      matches.some(({ part }) => part === 'playing');
    const mayLead = fresh && !isBusy && MAY_LEAVE.test(path);
    const seconds = mayLead ? (watching && !onScreen ? ENDING_SECONDS : 0) : null;
    return { path: `/m/${call.code}`, text: t('match-ready'), action: t('go-play'), seconds };
  }
  if (!ended) return null;
  const text = isMidMatch.value ? t('called-off') : '';
  const action = t(ended.isOfEvent ? 'to-standings' : 'to-club');
  return { path: `/c/${ended.club}`, text, action, seconds: ended.isOfEvent ? ENDING_SECONDS : null };
}

export function MatchReadyRedirect(): VNode {
  const [path] = useLocation();
  const clubs = ownClubs.value;
  const watching = /^\/m\/(\w+)/.exec(path)?.[1] ?? '';
  useEffect(() => noteVisit(clubs, watching), [clubs, watching]);
  const lead = SCREENS.test(path) ? null : leadFrom(clubs, path, watching);
  return <div role="status">{lead && <Signpost key={watching + lead.path} {...lead} />}</div>;
}

/** Whoever touches the page meanwhile has something to do there, and is left to go when they like. */
function Signpost({ path, text, action, seconds }: Lead): VNode | null {
  const [, navigate] = useLocation();
  const [state, setState] = useState<'leading' | 'waiting' | 'closed'>('leading');
  const wait = state === 'leading' ? seconds : null;
  useEffect(() => {
    if (wait === null) return undefined;
    const stay = ({ target }: Event): void => {
      if (!(target instanceof Element && target.closest('.signpost'))) setState('waiting');
    };
    const go = (): void =>
      document.querySelector('dialog[open] form') ? setState('waiting') : navigate(path);
    const timer = setTimeout(go, wait * 1000);
    const listening = new AbortController();
    for (const type of ['pointerdown', 'keydown'])
      window.addEventListener(type, stay, { capture: true, signal: listening.signal });
    return () => {
      clearTimeout(timer);
      listening.abort();
    };
  }, [wait]);
  if (state === 'closed' || wait === 0) return null;
  return (
    <div class="signpost row">
      {text && <strong>{text}</strong>}
      <Link href={path} class="button primary">
        {action}{' '}
        {wait !== null && (
          <span aria-hidden="true">
            <Countdown seconds={wait} />
          </span>
        )}
      </Link>
      <IconButton icon="close" label={t('stay')} onClick={() => setState('closed')} />
    </div>
  );
}
