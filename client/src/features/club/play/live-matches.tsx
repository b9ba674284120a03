import { isOrganiser } from '@tabletop-tanks/shared/club/club';
import type { ShownMatch } from '@tabletop-tanks/shared/club/room-state';
import { isOpenSeat } from '@tabletop-tanks/shared/protocol/room-state';
import type { VNode } from 'preact';
import { Link } from 'wouter-preact';
import { waitingToSit } from '../../../data/session/seat-requests';
import { t as common } from '../../../text';
import { seatName, tellApart } from '../../../text/names';
import { ConfirmButton, Icon, Problem } from '../../../ui/controls';
import { Section } from '../../../ui/page';
import { useMutation, type Mutation } from '../../../ui/use-mutation';
import type { ClubProps } from '../props';
import { clubApi } from '../routes';
import { t } from '../text';
import { gameInWords } from '../wording';

export function LiveMatches(props: ClubProps): VNode {
  const mutation = useMutation();
  return (
    <Section title={t('live-matches')}>
      <ul class="stack">
        {props.club.matches.map((match) => (
          <MatchRow key={match.code} {...props} match={match} mutation={mutation} />
        ))}
      </ul>
      <Problem text={mutation.problem} />
    </Section>
  );
}

function MatchRow({
  club,
  member,
  nameOf,
  match,
  mutation,
}: ClubProps & { match: ShownMatch; mutation: Mutation }): VNode {
  const { code, seats, players, phase, seq, event, host } = match;
  const isOwn = players.includes(member.id);
  const free = phase === 'lobby' ? seats.filter(isOpenSeat).length : 0;
  const maySit = free > 0 && !isOwn;
  const mayClear =
    event === null &&
    (phase === 'lobby' ? isOrganiser(member) || isOwn || host === member.id : isOrganiser(member) && !isOwn);
  const names = tellApart(
    seats.flatMap((seat, index) => {
      const player = players[index];
      return player ? [nameOf(player)] : isOpenSeat(seat) ? [] : [seatName(seat)];
    }),
  );
  const state =
    free > 0
      ? common('seats-free', { count: free })
      : phase === 'lobby'
        ? t('gathering')
        : common('at-move', { seq });
  return (
    <li class="row">
      <div class="stack none grow">
        <strong class="name">{names.join(' · ') || t('empty-table')}</strong>
        <small>{`${gameInWords(match.game)} · ${state}`}</small>
      </div>
      <Link
        href={`/m/${code}`}
        class={isOwn || maySit ? 'button primary' : 'button'}
        onClick={() => maySit && waitingToSit(code).write([{ name: member.name }])}
      >
        {isOwn ? t('go-play') : maySit ? common('sit') : common('watch')}
      </Link>
      {mayClear && (
        <ConfirmButton
          class="square"
          aria-label={t('clear-table')}
          title={t('clear-table')}
          question={{ title: t('ask-clear'), text: t('clear-cost'), yes: t('clear-table') }}
          onConfirm={() => void mutation.run(clubApi.clearTable(club.code, code))}
        >
          <Icon name="close" />
        </ConfirmButton>
      )}
    </li>
  );
}
