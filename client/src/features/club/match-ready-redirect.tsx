// Takes a player to the match that is ready for them, and afterwards back to the club.
import type { OwnClub } from '@tabletop-tanks/shared/club/views';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Link, useLocation } from 'wouter-preact';
import * as z from 'zod';
import { isMidMatch, ownClubs } from '../../data/player/inbox';
import { lastVisit } from '../../data/storage/club-visit';
import { draftSlot } from '../../data/storage/slot';
import { Countdown, IconButton, Notice } from '../../ui/controls';
import './club.css';
import { clubApi } from './routes';
import { t } from './text';

/** Long enough to see how a match ended. */
const ENDING_SECONDS = 8;
const VISITS_REMEMBERED = 50;
/** The pages to redirect from. On any other, the player may be editing something. */
const MAY_LEAVE = /^\/(?:$|c\/|m\/)/;
/** Big-screen pages have an audience, so they show no prompt. */
const SCREENS = /^\/(?:embed|tv|screen)\b|\/tv$/;

/** The matches that this tab has been to. */
const visited = draftSlot('club-matches', z.array(z.string()));

interface Redirect {
  readonly path: string;
  readonly text: string;
  readonly action: string;
  /** Until the automatic redirect, or null if it needs a tap. */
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
    visited.write([...(visited.read() ?? []), code].slice(-VISITS_REMEMBERED));
  }
}

function redirectFor(clubs: readonly OwnClub[], path: string, watching: string): Redirect | null {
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
    const isAutomatic = fresh && !isBusy && MAY_LEAVE.test(path);
    const seconds = isAutomatic ? (watching && !onScreen ? ENDING_SECONDS : 0) : null;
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
  const redirect = SCREENS.test(path) ? null : redirectFor(clubs, path, watching);
  return (
    <div role="status">{redirect && <RedirectPrompt key={watching + redirect.path} {...redirect} />}</div>
  );
}

/** Touching the page cancels the automatic redirect, and leaves the link. */
function RedirectPrompt({ path, text, action, seconds }: Redirect): VNode | null {
  const [, navigate] = useLocation();
  const [state, setState] = useState<'counting' | 'waiting' | 'closed'>('counting');
  const wait = state === 'counting' ? seconds : null;
  useEffect(() => {
    if (wait === null) return undefined;
    const stay = ({ target }: Event): void => {
      if (!(target instanceof Element && target.closest('.signpost, .notice'))) setState('waiting');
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
    <Notice
      class="signpost row"
      tone="offer"
      actions={
        <>
          <Link href={path} class="button primary">
            {action}{' '}
            {wait !== null && (
              <span aria-hidden="true">
                <Countdown seconds={wait} />
              </span>
            )}
          </Link>
          <IconButton icon="close" label={t('stay')} onClick={() => setState('closed')} />
        </>
      }
    >
      {text}
    </Notice>
  );
}
