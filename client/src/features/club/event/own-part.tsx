// This member's status in a running club event, and what they can do next.
import type { EventAction } from '@tabletop-tanks/shared/club/requests';
import type { PairingView } from '@tabletop-tanks/shared/club/views';
import type { VNode } from 'preact';
import { Link } from 'wouter-preact';
import { t as common } from '../../../text';
import { ConfirmButton, Problem } from '../../../ui/controls';
import { useMutation } from '../../../ui/use-mutation';
import { clubApi } from '../routes';
import { t } from '../text';
import { entrantName } from '../wording';
import { liveCodeOf } from './pairing-box';
import { isOwnEntrant, type EventProps } from './props';

type Part = 'not-in' | 'withdrawn' | 'playing' | 'waiting' | 'queued' | 'out' | 'done';

function partOf(props: EventProps, own: readonly PairingView[]): Part {
  const { event, member } = props;
  const entrants = event.entrants.filter(({ player }) => player === member.id);
  const isOut = event.format === 'knockout' && own.every(({ decision }) => decision);
  if (entrants.length === 0) return 'not-in';
  if (isOut) return 'out';
  if (entrants.every(({ hasWithdrawn }) => hasWithdrawn)) return 'withdrawn';
  if (own.some(liveCodeOf)) return 'playing';
  if (event.format === 'winner-stays') return 'queued';
  return own.some(({ decision }) => !decision) ? 'waiting' : 'done';
}

export function OwnPart(props: EventProps): VNode {
  const { club, event, member } = props;
  const mutation = useMutation();
  const act = (type: Extract<EventAction['type'], 'enter' | 'withdraw'>): void =>
    void mutation.run(clubApi.act(club.code, event.id, { type, player: member.id }));
  const own = event.pairings.filter(({ sides }) => sides.some((side) => isOwnEntrant(props, side)));
  const part = partOf(props, own);
  const shown = own.find(liveCodeOf) ?? event.pairings.findLast(liveCodeOf);
  const opponent = shown?.sides.find((side) => !isOwnEntrant(props, side));
  const values = {
    name: typeof opponent === 'number' ? entrantName(props, opponent) : '',
    place: event.queue.findIndex((entrant) => isOwnEntrant(props, entrant)) + 1,
  };
  return (
    <div class="own-part row wrap">
      <strong class="grow" role="status">
        {t(`part-${part}`, values)}
      </strong>
      <div class="row">
        {shown && (
          <Link href={`/m/${liveCodeOf(shown) ?? ''}`} class="button primary">
            {common(part === 'playing' ? 'play' : 'watch')}
          </Link>
        )}
        {(part === 'not-in' || part === 'withdrawn') && (
          <button disabled={mutation.isBusy} onClick={() => act('enter')}>
            {t(part === 'not-in' ? 'join-in' : 'come-back')}
          </button>
        )}
        {['playing', 'waiting', 'queued'].includes(part) && (
          <ConfirmButton
            question={{ title: t('ask-withdraw'), text: t(`leaving-${event.format}`), yes: t('withdraw') }}
            onConfirm={() => act('withdraw')}
          >
            {t('withdraw')}
          </ConfirmButton>
        )}
      </div>
      <Problem text={mutation.problem} />
    </div>
  );
}
