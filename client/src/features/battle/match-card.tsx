import type { AnyOptions } from '@tabletop-tanks/shared/engine/game';
import { MAX_TURN_SEATS } from '@tabletop-tanks/shared/engine/seats';
import type { Snapshot } from '@tabletop-tanks/shared/protocol/messages';
import { isOpenSeat, type MatchCardView } from '@tabletop-tanks/shared/protocol/room-state';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { Link } from 'wouter-preact';
import { api } from '../../data/net/api';
import { Emblem, GameEmblems } from '../../games/common/emblem';
import type { GameView } from '../../games/common/game-view';
import { gameName, loadView } from '../../games/registry';
import { seatName, seatNames } from '../../text/names';
import type { Art } from '../../ui/canvas';
import { Picture } from '../../ui/controls';
import './match-card.css';

/** Thumbnails are too small to need redrawing at every move. */
const REDRAW_EVERY_MS = 12_000;

interface Board {
  readonly art: Art;
  readonly view: GameView;
  readonly options: AnyOptions;
}

async function fetchSnapshot(code: string): Promise<Snapshot | null> {
  const reply = await api.snapshot(code);
  return reply.ok ? reply.value : null;
}

async function drawBoard(snapshot: Snapshot | null): Promise<Board | null> {
  if (!snapshot?.state) return null;
  const view = await loadView(snapshot.game);
  return { view, art: view.picture(snapshot.state), options: snapshot.options };
}

interface MatchCardProps {
  readonly match: MatchCardView;
  /** The match page's path, for a match that is not on the server. */
  readonly path?: string;
  readonly note: string;
  readonly action: string;
  readonly isUrgent: boolean;
  readonly onOpen?: () => void;
  /** A further row of controls. */
  readonly children?: ComponentChildren;
  /** Given by a page that fetches many snapshots at once. Null shows no picture, and without it the card fetches its own. */
  readonly snapshot?: Snapshot | null;
}

export function MatchCard({
  match,
  path = `/m/${match.code}`,
  note,
  action,
  isUrgent,
  onOpen,
  snapshot,
  children,
}: MatchCardProps): VNode {
  const [board, setBoard] = useState<Board | null>(null);
  const askedAt = useRef(-Infinity);
  useEffect(() => {
    if (match.phase === 'lobby' || snapshot === null) return undefined;
    const load = async (): Promise<void> => {
      askedAt.current = performance.now();
      setBoard(await drawBoard(snapshot ?? (await fetchSnapshot(match.code))));
    };
    const wait = snapshot ? 0 : Math.max(0, askedAt.current + REDRAW_EVERY_MS - performance.now());
    // Ignore failures: the card works without its picture.
    const timer = setTimeout(() => void load().catch(() => undefined), wait);
    return () => clearTimeout(timer);
  }, [match.phase, (snapshot ?? match).seq]);
  const names = seatNames(match.seats);
  // A large party runs its names together, and leaves out its free seats.
  const isCrowd = match.seats.length > MAX_TURN_SEATS;
  const players = (
    <div class={isCrowd ? 'card-crowd' : 'stack none'}>
      {match.seats.map(
        (seat, index) =>
          !(isCrowd && isOpenSeat(seat)) && (
            <span key={index} class="row tight">
              <Emblem seat={index} />
              <span class="name">{isOpenSeat(seat) ? seatName(seat) : names[index]}</span>
            </span>
          ),
      )}
    </div>
  );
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
      <Link href={path} class={isUrgent ? 'button primary' : 'button'} onClick={onOpen}>
        {action}
      </Link>
      {children}
    </li>
  );
}
