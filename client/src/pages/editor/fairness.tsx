import { configureGame, marginOfError, unwrap, type GameCore, type Outcome } from '@tabletop-tanks/shared';
import { proxy } from 'comlink';
import { range, sum } from 'es-toolkit';
import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { Choice, Problem } from '../../kit/controls';
import { t } from '../../text';
import { think } from '../analysis/think';
import { Emblem } from '../frame/emblem';

const MATCHES = 200;

/** Plays bots on a map in a worker, and shows each starting place's wins as they come in. */
export function Fairness({
  module: { rules },
  request,
  places,
}: {
  module: GameCore;
  request: unknown;
  places: number;
}): VNode {
  const [seatCount, setSeatCount] = useState(places);
  const [outcomes, setOutcomes] = useState<readonly Outcome[] | null>([]);
  const options = useMemo(() => unwrap(configureGame(rules, request, seatCount, 'standard')), [seatCount]);
  useEffect(() => {
    setOutcomes([]);
    const add = (outcome: Outcome): void => setOutcomes((sofar) => sofar && [...sofar, outcome]);
    return think(
      (thinker) => thinker.tryMap(rules.id, options, seatCount, MATCHES, proxy(add)),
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
  return (
    <>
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
      <p role="status">
        {outcomes.length < MATCHES
          ? t('fairness-help')
          : decided === 0
            ? t('all-drawn')
            : favourite < 0
              ? t('looks-fair')
              : t('looks-unfair', { number: favourite + 1 })}
      </p>
    </>
  );
}
