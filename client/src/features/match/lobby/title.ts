import { runLobbyRefusal, startingSeats } from '@tabletop-tanks/shared/match/lobby-permissions';
import { isOpenSeat } from '@tabletop-tanks/shared/protocol/room-state';
import { t } from '../../../text';
import { personName } from '../../../text/names';
import { listOf } from '../../../text/translate';
import type { MatchProps } from '../../battle/live/props';

/** Says what a lobby is waiting for. */
export function waitingTitle(props: MatchProps): string {
  const { party, seats } = props.room;
  const free = seats.filter(isOpenSeat).length;
  if (!party) return t('lobby-title', { count: free });
  if (!runLobbyRefusal(props)) return t('party-title', { count: startingSeats(props).length });
  if (free === 0) {
    const names = seats.filter(({ ready }) => !ready).map(({ name }) => personName(name));
    return t('waiting-for-names', { names: listOf(names) });
  }
  const host = seats.find((seat) => seat.host);
  return host ? t('waiting-for-start', { name: personName(host.name) }) : t('waiting-for-host');
}
