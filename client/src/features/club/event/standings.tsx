import { at } from '@tabletop-tanks/shared/basics/lists';
import type { PairingView } from '@tabletop-tanks/shared/club/views';
import type { VNode } from 'preact';
import { Icon, ScrollingTable } from '../../../ui/controls';
import { t } from '../text';
import { entrantName } from '../wording';
import { liveCodeOf, PairingBox, pairingTitle, stateInWords } from './pairing-box';
import { isOwnEntrant, type DrawnEvent } from './props';

function PairingCell({
  pairing,
  entrant,
  ...props
}: DrawnEvent & { pairing?: PairingView; entrant: number }): VNode {
  if (!pairing) return <td class="self" />;
  const { decision, sides } = pairing;
  const title = `${pairingTitle(props, pairing)}. ${stateInWords(props, pairing)}`;
  if (!decision) return <td title={title}>{liveCodeOf(pairing) && <Icon name="eye" />}</td>;
  const result =
    decision.verdict === 'draw' ? 'drawn' : decision.verdict === sides.indexOf(entrant) ? 'won' : 'lost';
  return (
    <td class={result} title={title}>
      {{ won: 2, drawn: 1, lost: 0 }[result]}
      {decision.reason !== 'played' && '*'}
    </td>
  );
}

/** A league also gets a column for each opponent. */
export function Standings(props: DrawnEvent): VNode {
  const { standings, pairings, entrants, format } = props.event;
  const isLeague = format === 'league';
  const meetings = new Map(
    pairings.flatMap((pairing) =>
      [pairing.sides, pairing.sides.toReversed()].map((sides) => [sides.join(), pairing]),
    ),
  );
  const figures = isLeague ? (['points'] as const) : (['won', 'drawn', 'lost'] as const);
  return (
    <ScrollingTable label={t('standings')}>
      <table class={isLeague ? 'scores' : 'scores wide'}>
        <thead>
          <tr>
            <th scope="col">{t('player')}</th>
            {figures.map((figure) => (
              <th key={figure} scope="col">
                {t(`column-${figure}`)}
              </th>
            ))}
            {isLeague &&
              standings.map(({ entrant }) => (
                <th key={entrant} scope="col" class="opponent">
                  <span class="name">{entrantName(props, entrant)}</span>
                </th>
              ))}
          </tr>
        </thead>
        <tbody>
          {standings.map((standing) => (
            <tr key={standing.entrant} class={isOwnEntrant(props, standing.entrant) ? 'own' : undefined}>
              <th scope="row">
                <div class="row tight">
                  <small>{standing.rank}</small>
                  <span class="name">{entrantName(props, standing.entrant)}</span>
                  {at(entrants, standing.entrant).hasWithdrawn && <small>{t('has-left')}</small>}
                </div>
              </th>
              {figures.map((figure, index) => (
                <td key={figure} class={index === 0 ? 'total' : undefined}>
                  {standing[figure]}
                </td>
              ))}
              {isLeague &&
                standings.map(({ entrant }) => (
                  <PairingCell
                    key={entrant}
                    {...props}
                    entrant={standing.entrant}
                    pairing={meetings.get(`${standing.entrant},${entrant}`)}
                  />
                ))}
            </tr>
          ))}
        </tbody>
      </table>
    </ScrollingTable>
  );
}

export function Queue(props: DrawnEvent): VNode {
  const { pairings, queue, length } = props.event;
  return (
    <div class="queue">
      <div class="stack tight">
        <h3>{t('at-table', { number: pairings.length, length })}</h3>
        <PairingBox {...props} index={pairings.length - 1} />
      </div>
      <div class="stack tight">
        <h3>{t('queue')}</h3>
        <ol class="row wrap tight">
          {queue.map((entrant, index) => (
            <li key={entrant} class="tag name">
              {index + 1}. {entrantName(props, entrant)}
            </li>
          ))}
        </ol>
      </div>
    </div>
  );
}
