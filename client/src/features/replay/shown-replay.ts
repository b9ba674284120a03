import { BOT_LEVELS } from '@tabletop-tanks/shared/engine/bot';
import { botNameInLog, type Replay } from '@tabletop-tanks/shared/engine/log';
import { Timeline } from '../../board/playback/timeline';
import { History } from '../../data/session/history';
import type { GameView } from '../../games/common/game-view';
import type { ShownMatch } from '../battle/shown-match';

/** Prepares a replay for display, starting at its first state. */
export function shownReplay(view: GameView, { header, entries, tenures }: Replay): ShownMatch {
  const history = new History(view.module.rules);
  history.add(entries, header.state);
  const timeline = new Timeline(view.module.rules, history, history.cueAt(entries.length));
  timeline.seek(0);
  const seats = header.names.map((name) => {
    const level = BOT_LEVELS.find((each) => name === botNameInLog(each));
    return level ? { kind: level, name: '' } : { kind: 'human' as const, name };
  });
  return { view, timeline, options: header.options, ownSeats: [], tenures, seats };
}
