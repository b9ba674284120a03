import { useEffect } from 'preact/hooks';
import type { Session } from '../../../data/session/session';
import type { Scene } from '../../../games/common/game-view';

/** Early enough for the order to reach the server. */
const LEAD_MS = 1200;

/** In a party, sends the move that is drawn on the board if time is about to run out with no order given. */
export function useLastSecondOrder(
  session: Session,
  scene: Scene | undefined,
  submit: (intent: unknown) => void,
): void {
  const [clock, room] = [session.clock.value, session.room.value];
  useEffect(() => {
    if (!clock || !room?.party || room.paused) return undefined;
    const send = (): void => {
      const drawn = scene?.aim.peek()?.intents[0];
      const hasOrdered =
        session.pending.peek() || session.orders.peek().length >= session.role.peek().seats.length;
      if (drawn && !hasOrdered) submit(drawn);
    };
    const timer = setTimeout(send, clock.at + clock.leftMs - LEAD_MS - performance.now());
    return () => clearTimeout(timer);
  }, [clock, scene, room?.paused]);
}
