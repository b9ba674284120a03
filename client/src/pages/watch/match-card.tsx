import type { AnyOptions, MatchSummary } from '@tabletop-tanks/shared';
import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { Link } from 'wouter-preact';
import { gameName, loadView } from '../../games/registry';
import type { Art } from '../../kit/art';
import { Picture } from '../../kit/controls';
import type { GameView } from '../../kit/game-view';
import { api } from '../../net/api';
import { seatName } from '../../text/names';
import { Emblem, GameEmblems } from '../frame/emblem';

/** A picture this small need not show every move. */
const REDRAW_EVERY_MS = 12_000;

interface Board {
  readonly art: Art;
  readonly view: GameView;
  readonly options: AnyOptions;
}

async function loadBoard({ code, game }: MatchSummary, token?: string): Promise<Board | null> {
  const [view, snapshot] = await Promise.all([loadView(game), api.snapshot(code, token)]);
  return snapshot.ok && snapshot.value.state
    ? { view, art: view.picture(snapshot.value.state), options: snapshot.value.options }
    : null;
}

interface MatchCardProps {
  readonly match: MatchSummary;
  readonly note: string;
  readonly action: string;
  readonly isUrgent: boolean;
  readonly token?: string;
}

export function MatchCard({ match, note, action, isUrgent, token }: MatchCardProps): VNode {
  const [board, setBoard] = useState<Board | null>(null);
  const askedAt = useRef(-Infinity);
  useEffect(() => {
    if (match.phase === 'lobby') return undefined;
    const load = (): void => {
      askedAt.current = performance.now();
      // The card is of use without its picture.
      loadBoard(match, token).then(setBoard, () => undefined);
    };
    const timer = setTimeout(load, Math.max(0, askedAt.current + REDRAW_EVERY_MS - performance.now()));
    return () => clearTimeout(timer);
  }, [match.seq, match.phase]);
  const players = match.seats.map((seat, index) => (
    <span key={index} class="row tight">
      <Emblem seat={index} />
      <span class="name">{seatName(seat)}</span>
    </span>
  ));
  return (
    <li class="card row match-card">
      <div class="thumbnail">
        {board ? <Picture art={board.art} pixels={240} /> : <img src="icon.svg" alt="" width="40" />}
      </div>
      <div class="stack none grow">
        <strong>{gameName(match.game)}</strong>
        {board ? (
          <GameEmblems view={board.view} options={board.options}>
            {players}
          </GameEmblems>
        ) : (
          players
        )}
        <small>{note}</small>
      </div>
      <Link href={`/m/${match.code}`} class={isUrgent ? 'button primary' : 'button'}>
        {action}
      </Link>
    </li>
  );
}
