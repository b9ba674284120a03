import { fail, ok, type Result } from '../basics/result';
import { chatRefusal } from '../protocol/chat';
import type { Refusal } from '../text/phrase';
import { withLock } from './change';
import type { ClubPorts } from './ports';

/** A line leaves the club's revision alone. The lock keeps simultaneous lines from passing the limit. */
export function say(
  { store, time }: ClubPorts,
  club: string,
  player: string,
  text: string,
): Promise<Result<null, Refusal>> {
  return withLock(`${club}/${player}`, async () => {
    const sentAt = (await store.posts.chat(club)).flatMap((line) => (line.player === player ? line.at : []));
    const refusal = chatRefusal(sentAt, time.date());
    if (refusal) return fail(refusal);
    await store.posts.addLine(club, { player, text, at: time.date() });
    return ok(null);
  });
}
