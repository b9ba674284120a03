import { at } from '@tabletop-tanks/shared/basics/lists';
import type { AnyState } from '@tabletop-tanks/shared/engine/game';
import type { Header } from '@tabletop-tanks/shared/engine/log';
import { judgeState } from '@tabletop-tanks/shared/engine/referee';
import { areEnemies, type Seat } from '@tabletop-tanks/shared/engine/seats';
import { SEAT_KINDS, type SeatKind } from '@tabletop-tanks/shared/protocol/room-state';
import { omit } from 'es-toolkit';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../text';
import { pastNames } from '../../text/names';
import { say } from '../../text/translate';
import { Select } from '../../ui/controls';
import { seatsOnScreen, type ShownMatch } from '../battle/shown-match';
import { LaunchProblem, ownSeat, useLauncher } from '../setup/launcher';

/** Starts a new match from a state in an earlier match. */
export function PlayOn({
  shown,
  header,
  state,
}: {
  shown: ShownMatch;
  header: Header;
  state: AnyState;
}): VNode {
  const { module } = shown.view;
  const names = pastNames(seatsOnScreen(shown));
  const contenders = module.rules.contenders(state);
  const [side, setSide] = useState(
    shown.ownSeats.find((seat) => contenders.includes(seat)) ?? at(module.rules.toAct(state), 0),
  );
  const [opponent, setOpponent] = useState<SeatKind>(
    shown.seats.find(({ kind, name }) => kind !== 'human' && name === '')?.kind ?? 'normal',
  );
  const [partner, setPartner] = useState<SeatKind>('normal');
  const isPartner = (seat: Seat): boolean => seat !== side && !areEnemies(state, side, seat);
  const kinds = SEAT_KINDS.map((kind) => [kind, t(`kind-${kind}`)] as const);
  const launcher = useLauncher();

  const start = (): void => {
    const position = judgeState(module.rules, header.options, state, names.length);
    if (!position.ok) return launcher.setProblem(say(position.error, module));
    const kindOf = (seat: Seat): SeatKind =>
      !contenders.includes(seat) ? 'easy' : isPartner(seat) ? partner : opponent;
    // Leave the options out of the state: the server adds them back.
    launcher.start(
      {
        game: header.game,
        options: header.options,
        position: omit({ options: null, ...position.value }, ['options']),
      },
      names.map((_, seat) => (seat === side ? ownSeat() : { kind: kindOf(seat), name: '' })),
    );
  };
  return (
    <>
      <p>{t('play-on-help')}</p>
      <Select
        label={t('play-as')}
        value={side}
        choices={contenders.map((seat) => [seat, at(names, seat)] as const)}
        onChange={setSide}
      />
      {contenders.some(isPartner) && (
        <Select label={t('partner')} value={partner} choices={kinds} onChange={setPartner} />
      )}
      <Select label={t('against')} value={opponent} choices={kinds} onChange={setOpponent} />
      <LaunchProblem launcher={launcher} />
      <button class="primary" disabled={launcher.isSending} onClick={start}>
        {t('start')}
      </button>
    </>
  );
}
