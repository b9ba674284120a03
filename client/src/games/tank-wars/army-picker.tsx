import type { Seat } from '@tabletop-tanks/shared/engine/seats';
import { DOCTRINE_IDS, shippedArmy, STARTER_IDS } from '@tabletop-tanks/shared/games/tank-wars/armies';
import { tankWarsCore } from '@tabletop-tanks/shared/games/tank-wars/core';
import { armyCost, type Army } from '@tabletop-tanks/shared/games/tank-wars/rules/army';
import type { Options } from '@tabletop-tanks/shared/games/tank-wars/rules/state';
import { budgetOf } from '@tabletop-tanks/shared/games/tank-wars/rules/tanks';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { say } from '../../text/translate';
import { lazy, Picture } from '../../ui/controls';
import type { PickerProps } from '../common/game-view';
import { paradeArt } from './art/army';
import { judgeDraft } from './garage/army-file';
import { shelf } from './garage/shelf';
import { shippedName, t } from './text';

export const Garage = lazy(async () => (await import('./garage/garage')).Garage);

export function ArmyPicker({ options, seat, isBrief, onPick }: PickerProps<Options, Army>): VNode {
  const budget = budgetOf(options, seat);
  const [isBuilding, setBuilding] = useState(false);
  const [wantsAll, setWantsAll] = useState(false);
  const ids = isBrief && !wantsAll ? STARTER_IDS : DOCTRINE_IDS;
  const armies = useMemo(() => ids.map((id) => ({ id, army: shippedArmy(id, budget) })), [ids, budget]);
  const offer = { budget, seat, onPick };
  const shipped = armies.map(({ id, army }) => (
    <ArmyButton key={id} army={army} about={t(`${id}-about`)} {...offer} />
  ));
  if (ids === STARTER_IDS)
    return (
      <>
        <div class="picks armies">{shipped}</div>
        <button onClick={() => setWantsAll(true)}>{t('more-armies')}</button>
      </>
    );
  return (
    <>
      <div class="row wrap spread">
        <p>{t('pick-army', { budget })}</p>
        <button onClick={() => setBuilding(!isBuilding)}>
          {t(isBuilding ? 'leave-garage' : 'open-garage')}
        </button>
      </div>
      {isBuilding ? (
        <Garage match={{ budget, rule: options, onField: onPick }} />
      ) : (
        <div class="picks armies">
          {shelf.items.value.map((army) => (
            <ArmyButton key={army.id} army={army} about="" {...offer} />
          ))}
          {shipped}
        </div>
      )}
    </>
  );
}

function ArmyButton({
  army,
  about,
  budget,
  seat,
  onPick,
}: {
  army: Army;
  about: string;
  budget: number;
  seat: Seat;
  onPick: (army: Army) => void;
}): VNode {
  const art = useMemo(() => paradeArt(army.tanks, seat, 3.2), [army, seat]);
  const verdict = judgeDraft(army, budget);
  return (
    <button disabled={!verdict.ok} onClick={() => verdict.ok && onPick(verdict.value)}>
      <Picture art={art} pixels={640} />
      <bdi>{shippedName(army.name)}</bdi>
      <small>{t('army-note', { tanks: army.tanks.length, cost: armyCost(army) })}</small>
      <small>{verdict.ok ? about : say(verdict.error, tankWarsCore)}</small>
    </button>
  );
}
