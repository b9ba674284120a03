import { at } from '@tabletop-tanks/shared/basics/lists';
import { isOrganiser } from '@tabletop-tanks/shared/club/club';
import { isByOrganiser } from '@tabletop-tanks/shared/club/event/counting';
import type { EventAction } from '@tabletop-tanks/shared/club/requests';
import type { VNode } from 'preact';
import { Link } from 'wouter-preact';
import { t as common } from '../../../text';
import { ConfirmButton, Dialog, Problem } from '../../../ui/controls';
import { useMutation } from '../../../ui/use-mutation';
import { clubApi } from '../routes';
import { t } from '../text';
import { liveCodeOf, pairingTitle, slotName, stateInWords } from './pairing-box';
import type { EventProps } from './props';

export function PairingDialog({
  index,
  onClose,
  ...props
}: EventProps & { index: number; onClose: () => void }): VNode {
  const pairing = at(props.event.pairings, index);
  return (
    <Dialog title={pairingTitle(props, pairing)} onClose={onClose}>
      <p role="status">{!liveCodeOf(pairing) && stateInWords(props, pairing)}</p>
      {pairing.legs.map(({ code, verdict }, leg) => (
        <div key={code} class="row spread">
          <span>
            <strong>{t('leg', { number: leg + 1 })}</strong>{' '}
            {verdict === null
              ? t('state-live')
              : isByOrganiser(pairing.decision)
                ? t('leg-overruled')
                : verdict === 'draw'
                  ? t('verdict-draw')
                  : t('leg-won', { name: slotName(props, pairing.sides[verdict]) })}
          </span>
          <Link href={`/m/${code}`} class="button">
            {common('watch')}
          </Link>
        </div>
      ))}
      {isOrganiser(props.member) && <Rulings {...props} index={index} />}
    </Dialog>
  );
}

function Rulings({ index, ...props }: EventProps & { index: number }): VNode {
  const { club, event } = props;
  const { sides, decision, legs } = at(event.pairings, index);
  const mutation = useMutation();
  const text = t(decision && event.format === 'knockout' ? 'ruling-cost-later' : 'ruling-cost');
  const ruling = (label: string, action: EventAction): VNode => (
    <ConfirmButton
      // Close an open confirmation if the pairing changes under it.
      key={[label, decision?.verdict, legs.length].join()}
      disabled={mutation.isBusy}
      question={{ title: label, text, yes: t('confirm') }}
      onConfirm={() => void mutation.run(clubApi.act(club.code, event.id, action))}
    >
      {label}
    </ConfirmButton>
  );
  return (
    <div class="stack tight rulings">
      <h3>{t('as-organiser')}</h3>
      {([0, 1] as const)
        .filter((verdict) => verdict !== decision?.verdict)
        .map((verdict) =>
          ruling(t(decision ? 'correct-to' : 'walkover-to', { name: slotName(props, sides[verdict]) }), {
            type: 'rule',
            pairing: index,
            verdict,
          }),
        )}
      {event.format !== 'knockout' &&
        decision?.verdict !== 'draw' &&
        ruling(t('call-draw'), { type: 'rule', pairing: index, verdict: 'draw' })}
      {(decision ?? legs[0]) && ruling(t('replay-pairing'), { type: 'replay', pairing: index })}
      <Problem text={mutation.problem} />
    </div>
  );
}
