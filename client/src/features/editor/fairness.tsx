import { marginOfError } from '@tabletop-tanks/shared/analysis/simulate';
import { unwrap } from '@tabletop-tanks/shared/basics/result';
import type { Outcome } from '@tabletop-tanks/shared/engine/ending';
import type { NamedMap } from '@tabletop-tanks/shared/engine/maps';
import { configureGame } from '@tabletop-tanks/shared/engine/set-up';
import { proxy } from 'comlink';
import { range, sum } from 'es-toolkit';
import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { Emblem, GameEmblems } from '../../games/common/emblem';
import type { GameView } from '../../games/common/game-view';
import { t } from '../../text';
import { say } from '../../text/translate';
import { Choice, Problem } from '../../ui/controls';
import { runAnalysis } from '../battle/analysis/run-analysis';

const MATCHES = 200;

/** Plays bots on a map in a worker, and shows each starting place's wins as they come in. */
export function Fairness({
  view,
  map,
  request,
  maxSeats,
}: {
  view: GameView;
  map: NamedMap;
  request: unknown;
  maxSeats: number;
}): VNode {
  const { module } = view;
  const { rules, maps } = module;
  const warnings = useMemo(() => maps.checkPlayable?.(map) ?? [], [map]);
  const [seatCount, setSeatCount] = useState(maxSeats);
  const [outcomes, setOutcomes] = useState<readonly Outcome[] | null>([]);
  const options = useMemo(() => unwrap(configureGame(rules, request, seatCount, 'standard')), [seatCount]);
  useEffect(() => {
    setOutcomes([]);
    const add = (outcome: Outcome): void => setOutcomes((soFar) => soFar && [...soFar, outcome]);
    return runAnalysis(
      (analyser) => analyser.tryMap(rules.id, options, seatCount, MATCHES, proxy(add)),
      () => setOutcomes(null),
    );
  }, [options]);
  if (!outcomes) return <Problem text={t('fairness-failed')} />;

  const { min, max } = rules.seats(options);
  const wins = range(seatCount).map(
    (seat) => outcomes.filter((outcome) => outcome.result === 'win' && outcome.winner === seat).length,
  );
  const decided = sum(wins);
  const isFavoured = (count: number): boolean =>
    count / decided - marginOfError(count, decided) > 1 / seatCount;
  const favourite = wins.findIndex(isFavoured);
  const verdict = (): string => {
    if (outcomes.length < MATCHES) return t('fairness-help');
    if (2 * decided < MATCHES) return t('mostly-drawn');
    if (favourite >= 0) return t('looks-unfair', { number: favourite + 1 });
    return warnings.length > 0 ? t('fairness-unknown') : t('looks-fair');
  };
  return (
    <GameEmblems view={view} options={options}>
      <Problem text={warnings.map((warning) => say(warning, module)).join('\n')} />
      {max > min && (
        <Choice
          label={t('players')}
          value={seatCount}
          choices={range(max - min + 1).map((more) => [min + more, String(min + more)] as const)}
          onChange={setSeatCount}
        />
      )}
      <progress max={MATCHES} value={outcomes.length} aria-label={t('matches-played')} />
      <small>
        {t('fairness-progress', {
          played: outcomes.length,
          matches: MATCHES,
          draws: outcomes.length - decided,
        })}
      </small>
      <ul class="stack tight shares">
        {wins.map((count, seat) => (
          <li key={seat} class="row">
            <Emblem seat={seat} />
            <span class="grow">{t('starting-place', { number: seat + 1 })}</span>
            <strong>
              {decided > 0
                ? t('share-of-wins', { share: count / decided, margin: marginOfError(count, decided) })
                : '…'}
            </strong>
          </li>
        ))}
      </ul>
      <p role="status">{verdict()}</p>
    </GameEmblems>
  );
}
