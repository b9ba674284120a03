import { teamsAmong } from '@tabletop-tanks/shared/engine/seats';
import { range, sumBy } from 'es-toolkit';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { seatStyleOf } from '../../../board/art/seat-style';
import { Emblem } from '../../../games/common/emblem';
import { t as common } from '../../../text';
import { teamNames } from '../../../text/names';
import { runAnalysis } from '../../battle/analysis/run-analysis';
import { namesAt, type ShownMatch } from '../../battle/shown-match';

/** Below this chance of winning, a band of the bar is too narrow for its label. */
const LEAST_LABELLED = 0.18;

/** Each seat's chance to win from the state on screen. */
function useChances({ view, timeline: { playback } }: ShownMatch): readonly number[] {
  const [chances, setChances] = useState<readonly number[]>([]);
  useEffect(() => {
    let stopFollowing = (): void => undefined;
    const fail = (): void => setChances([]);
    const stopWorker = runAnalysis((analyser) => {
      stopFollowing = playback.seq.subscribe(
        () => void analyser.chances(view.module.rules.id, playback.state.peek()).then(setChances, fail),
      );
      return Promise.resolve();
    }, fail);
    return () => {
      stopFollowing();
      stopWorker();
    };
  }, [playback]);
  return chances;
}

export function ChancesBar({ shown }: { shown: ShownMatch }): VNode | null {
  const chances = useChances(shown);
  if (chances.length === 0) return null;
  const state = shown.timeline.playback.state.peek();
  const bands = teamsAmong(state, range(chances.length)).map((team) => ({
    seat: team[0] ?? 0,
    chance: sumBy(team, (seat) => chances[seat] ?? 0),
  }));
  const words = bands.map(({ seat, chance }) =>
    common('chance-of', { name: teamNames(state, namesAt(shown), seat), chance }),
  );
  return (
    <div class="chances-bar" role="img" aria-label={words.join(' · ')}>
      {bands.map(({ seat, chance }) => (
        <span key={seat} style={{ width: `${100 * chance}%`, background: seatStyleOf(seat).dark }}>
          {chance >= LEAST_LABELLED && (
            <>
              <Emblem seat={seat} /> {common('chance-of', { name: '', chance })}
            </>
          )}
        </span>
      ))}
    </div>
  );
}
