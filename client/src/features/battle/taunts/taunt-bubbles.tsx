import { at, minBy } from '@tabletop-tanks/shared/basics/lists';
import type { Seat } from '@tabletop-tanks/shared/engine/seats';
import { distance } from '@tabletop-tanks/shared/geometry/point';
import { tauntIn, type Taunt } from '@tabletop-tanks/shared/protocol/chat';
import { clamp } from 'es-toolkit';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { seatStyleOf } from '../../../board/art/seat-style';
import { playSound } from '../../../board/sound/play';
import { project, type Stage } from '../../../board/stage';
import type { Session } from '../../../data/session/session';
import { isInQuietMode } from '../../../games/registry';
import { t } from '../../../text';
import { isMuted } from '../live/chat-lines';
import { namesAt, type ShownMatch } from '../shown-match';
import { TauntArt } from './taunt-art';

const SHOWN_MS = 3200;
/** A tank nearer than this to the top of the board has its bubble below it. In CSS pixels, at the usual text size. */
const HEADROOM = 100;
const USUAL_TEXT = 16;
/** The gap from a tank's middle to its bubble, as a share of the view, since tanks grow with it. */
const CLEARANCE = 0.075;

interface Bubble {
  readonly id: number;
  readonly seat: Seat;
  readonly taunt: Taunt;
}

interface Props {
  readonly session: Session;
  readonly shown: ShownMatch;
  readonly stage: Stage;
}

let lastId = 0;

/** The taunts of the last few seconds, one for each seat. Players get them as chat, and spectators with the show. */
function useBubbles(session: Session): readonly Bubble[] {
  const [bubbles, setBubbles] = useState<readonly Bubble[]>([]);
  useEffect(() => {
    const add = (seat: Seat, taunt: Taunt, author: string): void => {
      if (document.hidden || isMuted({ author, emote: taunt }, session.role.peek().id)) return;
      const bubble = { id: ++lastId, seat, taunt };
      setBubbles((others) => [...others.filter((other) => other.seat !== seat), bubble]);
      setTimeout(() => setBubbles((all) => all.filter((one) => one !== bubble)), SHOWN_MS);
      if (!isInQuietMode(session.rules.id)) playSound('taunt');
    };
    const [earlierLine, earlierShow] = [session.chat.lastSaid.peek(), session.show.peek()];
    const stops = [
      session.chat.lastSaid.subscribe((line) => {
        const taunt = line && line !== earlierLine && tauntIn(line);
        if (taunt && line.seat !== null) add(line.seat, taunt, line.author);
      }),
      session.show.subscribe((notice) => {
        if (notice !== earlierShow) for (const { seat, taunt } of notice.taunts ?? []) add(seat, taunt, '');
      }),
    ];
    return () => stops.forEach((stop) => stop());
  }, [session]);
  return bubbles;
}

/** It points at the seat's tank that is nearest the middle of the view. With no tank on the board, it names the player. */
function SpeechBubble({ seat, taunt, shown, stage }: Bubble & Omit<Props, 'session'>): VNode {
  const { width, height } = stage.camera.size;
  const middle = { x: width / 2, y: height / 2 };
  const tanks = shown.view.story
    .tanksAt(shown.timeline.playback.state.value, seat)
    .map((tank) => project(stage.projection.value, tank));
  const { x, y } = tanks.length > 0 ? minBy(tanks, (tank) => distance(tank, middle)) : { ...middle, y: 0 };
  const isBelow = y < HEADROOM * Math.max(1, stage.leastText.value / USUAL_TEXT);
  const across = clamp(x / width, 0.04, 0.96);
  return (
    <p
      class={`taunt-bubble${isBelow ? ' below' : ''}${shown.timeline.playback.isAnimated ? ' lively' : ''}`}
      style={{
        left: across * width,
        top: clamp(y, 0, height),
        '--across': across,
        '--clearance': `${CLEARANCE * Math.min(width, height)}px`,
        '--side': seatStyleOf(seat).colour,
      }}
    >
      <TauntArt taunt={taunt} />
      <span class={tanks.length > 0 ? 'unseen' : undefined}>{at(namesAt(shown), seat)}: </span>
      {t(`emote-${taunt}`)}
    </p>
  );
}

export function TauntBubbles({ session, ...props }: Props): VNode {
  return (
    <div class="overlay taunts" aria-live="polite">
      {useBubbles(session).map((bubble) => (
        <SpeechBubble key={bubble.id} {...bubble} {...props} />
      ))}
    </div>
  );
}
