import { luckOf, tallyReplay } from '@tabletop-tanks/shared/analysis/tally';
import { verifyReplay } from '@tabletop-tanks/shared/analysis/verify';
import { fail, type Result } from '@tabletop-tanks/shared/basics/result';
import type { GameCore } from '@tabletop-tanks/shared/engine/game-module';
import { foldEntries, type Replay } from '@tabletop-tanks/shared/engine/log';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Witness } from '../../data/storage/dice-witness';
import { Emblem } from '../../games/common/emblem';
import { t } from '../../text';
import { say } from '../../text/translate';
import { download, ScrollingTable } from '../../ui/controls';
import { Standings } from '../battle/party/standings';
import { reasonInWords, resultInWords } from '../battle/result';
import { holdersOf, type ShownMatch } from '../battle/shown-match';
import { LuckPicture } from './luck';

/** Verifies the replay, and that it has the seed hash and nonce this browser recorded during the match. */
export function checkDice(module: GameCore, replay: Replay, witness: Witness | null): Result<string, string> {
  const { seedHash, nonces } = replay.header;
  const gaveNonce = witness !== null && witness.nonces.length > 0;
  if (witness && witness.seedHash !== seedHash) return fail(t('hash-differs'));
  if (gaveNonce && !witness.nonces.some((nonce) => nonces.includes(nonce))) return fail(t('nonce-missing'));
  const verdict = verifyReplay(module.rules, replay);
  return verdict.ok
    ? { ok: true, value: `${say(verdict.value, module)} ${gaveNonce ? t('own-nonce') : ''}` }
    : fail(say(verdict.error, module));
}

interface SummaryProps {
  readonly shown: ShownMatch;
  readonly replay: Replay;
  readonly witness: Witness | null;
  /** Given if the replay can be saved. */
  readonly fileName?: string;
}

export function Summary({ shown, replay, witness, fileName }: SummaryProps): VNode {
  const { module } = shown.view;
  const [verdict, setVerdict] = useState<Result<string, string> | null>(null);
  const holders = holdersOf(shown);
  const tallies = useMemo(() => tallyReplay(module, replay, holders.indexOf), [module, replay]);
  const outcome = useMemo(
    () => module.rules.outcome(foldEntries(module.rules, replay.header.state, replay.entries)),
    [module, replay],
  );
  // In a party with one roll for all, nobody is luckier than another.
  const hasLuck =
    !replay.header.options.party || holders.all.some((_, holder) => luckOf(tallies, holder) !== 0);
  return (
    <>
      {outcome && (
        <p class="stack none">
          <strong>{resultInWords(shown, outcome)}</strong>
          <small>{reasonInWords(shown, outcome)}</small>
        </p>
      )}
      {shown.timeline.playback.state.value.party && <Standings shown={shown} />}
      {hasLuck && <LuckPicture holders={holders.all} luckOf={(holder) => luckOf(tallies, holder)} />}
      <details>
        <summary>{t('figures')}</summary>
        <ScrollingTable label={t('figures')}>
          <table class="tally" style={{ '--columns': holders.all.length + 1 }}>
            <thead>
              <tr>
                <td />
                {holders.all.map(({ name, seat }, holder) => (
                  <th key={holder}>
                    <Emblem seat={seat} />
                    <div>{name}</div>
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {[...tallies].map(([measure, byHolder]) => (
                <tr key={measure}>
                  <th scope="row">{say({ code: `tally-${measure}`, params: {} }, module)}</th>
                  {holders.all.map((_, holder) => {
                    const { got = 0, expected } = byHolder.get(holder) ?? {};
                    return (
                      <td key={holder}>
                        <strong>{Math.round(got)}</strong>
                        {expected !== undefined && <small>{t('as-expected', { expected })}</small>}
                      </td>
                    );
                  })}
                </tr>
              ))}
            </tbody>
          </table>
        </ScrollingTable>
      </details>
      <div class="row wrap fill">
        <button onClick={() => setVerdict(checkDice(module, replay, witness))}>{t('check-dice')}</button>
        {shown.share && <button onClick={() => shown.share?.()}>{t('share')}</button>}
        {fileName && (
          <button
            onClick={() =>
              download(fileName, new Blob([JSON.stringify(replay)], { type: 'application/json' }))
            }
          >
            {t('download')}
          </button>
        )}
      </div>
      {verdict && (
        <p class={verdict.ok ? 'verified' : 'problem'} role="status">
          {verdict.ok ? verdict.value : verdict.error}
        </p>
      )}
    </>
  );
}
