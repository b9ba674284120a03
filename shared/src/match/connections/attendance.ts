import type { Requests } from '../../protocol/messages';
import type { Held, MatchRecord, Visitor } from '../record';
import { keyOfPlayer, keysOf, playersAmong } from '../seats/keys';

/** Who is connected, and who has the match on screen. */
export class Attendance {
  private readonly present = new Set<Visitor>();
  private readonly byKey = new Map<string, Set<Visitor>>();
  /** Each page's latest `look` request. */
  readonly looks = new Map<Visitor, Requests['look']>();

  get visitors(): ReadonlySet<Visitor> {
    return this.present;
  }

  get lookingPlayers(): string[] {
    return [...this.looks].flatMap(([{ keys }, { isLooking }]) => (isLooking ? playersAmong(keys) : []));
  }

  add(visitor: Visitor): void {
    this.present.add(visitor);
    for (const key of [visitor.id, ...visitor.keys])
      this.byKey.set(key, (this.byKey.get(key) ?? new Set<Visitor>()).add(visitor));
  }

  remove(visitor: Visitor): void {
    this.present.delete(visitor);
    this.looks.delete(visitor);
    for (const key of [visitor.id, ...visitor.keys]) {
      const same = this.byKey.get(key);
      same?.delete(visitor);
      if (same?.size === 0) this.byKey.delete(key);
    }
  }

  isOnline(seat: Held): boolean {
    return keysOf(seat).some((key) => this.byKey.has(key));
  }

  isLooking(player: string): boolean {
    const key = keyOfPlayer(player);
    for (const [{ keys }, { isLooking }] of this.looks) if (isLooking && keys.includes(key)) return true;
    return false;
  }

  countSpectators({ seats }: MatchRecord): number {
    return this.present.size - this.withKeys(seats.flatMap(keysOf)).size;
  }

  /** The visitors who have any of these keys or visitor ids. */
  withKeys(keys: readonly string[]): ReadonlySet<Visitor> {
    return new Set(keys.flatMap((key) => [...(this.byKey.get(key) ?? [])]));
  }
}
