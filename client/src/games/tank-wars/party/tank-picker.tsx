import { at } from '@tabletop-tanks/shared/basics/lists';
import type { Seat } from '@tabletop-tanks/shared/engine/seats';
import {
  armyOf,
  PARTY_DESIGN_IDS,
  PARTY_DESIGNS,
} from '@tabletop-tanks/shared/games/tank-wars/party/designs';
import type { Army } from '@tabletop-tanks/shared/games/tank-wars/rules/army';
import type { Design } from '@tabletop-tanks/shared/games/tank-wars/rules/design';
import { newTank } from '@tabletop-tanks/shared/games/tank-wars/rules/tanks';
import type { Options } from '@tabletop-tanks/shared/games/tank-wars/rules/state';
import { uniqBy } from 'es-toolkit';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { Picture } from '../../../ui/controls';
import type { PickerProps } from '../../common/game-view';
import { Garage } from '../army-picker';
import { paradeArt } from '../art/army';
import { nameOf } from '../describe';
import { judgePartyTank } from '../garage/army-file';
import { shelf } from '../garage/shelf';
import { t } from '../text';

/** The three shipped designs, and then the player's own tanks that a party allows. */
export function TankPicker({ options, seat, onPick }: PickerProps<Options, Army>): VNode {
  const [isBuilding, setBuilding] = useState(false);
  const own = uniqBy(
    shelf.items.value.flatMap(({ tanks }) => tanks),
    (design) => JSON.stringify(design),
  )
    .map(judgePartyTank)
    .flatMap((verdict) => (verdict.ok ? verdict.value.tanks : []));
  const offers = [
    ...PARTY_DESIGN_IDS.map((id) => ({ design: PARTY_DESIGNS[id], about: t(`${id}-about`) })),
    ...own.map((design) => ({ design, about: t(design.class) })),
  ];
  return (
    <>
      {isBuilding ? (
        <Garage
          match={{ budget: options.budget, rule: options, starter: at(offers, 0).design, onField: onPick }}
        />
      ) : (
        <>
          <p>{t('pick-tank')}</p>
          <div class="picks party-tanks">
            {offers.map((offer, index) => (
              <TankButton key={index} {...offer} seat={seat} onPick={onPick} />
            ))}
          </div>
        </>
      )}
      <button class="minor" onClick={() => setBuilding(!isBuilding)}>
        {t(isBuilding ? 'leave-garage-party' : 'open-garage')}
      </button>
    </>
  );
}

interface TankButtonProps {
  readonly design: Design;
  readonly about: string;
  readonly seat: Seat;
  readonly onPick: (army: Army) => void;
}

function TankButton({ design, about, seat, onPick }: TankButtonProps): VNode {
  const art = useMemo(() => paradeArt([design], seat, 1.2), [design, seat]);
  return (
    <button onClick={() => onPick(armyOf(design))}>
      <Picture art={art} pixels={320} />
      <bdi>{nameOf({ tanks: [newTank(seat, design)] }, 0)}</bdi>
      <small>{about}</small>
    </button>
  );
}
