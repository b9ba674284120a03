import type { Entry } from '../../engine/log';
import type { ChatLine } from '../../protocol/chat';

/** Hears of each change after it is stored. */
export interface MatchListener {
  started(): void;
  entryAdded(entry: Entry): void;
  said(line: ChatLine): void;
  roomChanged(): void;
  /** In place of `roomChanged`, after an entry that changed at most the clock and who is to act. */
  playWentOn(): void;
  /** In place of `roomChanged`, when only a spectator has come or gone. */
  audienceChanged(): void;
  /** A player has begun or ceased to look at the match. */
  lookersChanged(): void;
  /** The stored match has been loaded elsewhere, deleted, or written to without a reply. This copy must close. */
  superseded(): void;
}
