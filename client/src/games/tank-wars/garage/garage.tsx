import { at } from '@tabletop-tanks/shared/basics/lists';
import { DOCTRINE_IDS, PIRATE_TANK, shippedArmy } from '@tabletop-tanks/shared/games/tank-wars/armies';
import { tankWarsCore } from '@tabletop-tanks/shared/games/tank-wars/core';
import { armyCost, BUDGET, MAX_TANKS, type Army } from '@tabletop-tanks/shared/games/tank-wars/rules/army';
import { costOf, type Design } from '@tabletop-tanks/shared/games/tank-wars/rules/design';
import type { WeaponRule } from '@tabletop-tanks/shared/games/tank-wars/rules/weapons';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { t as common } from '../../../text';
import { thingName } from '../../../text/names';
import { say } from '../../../text/translate';
import { ConfirmButton, deleteQuestion, NameInput, Picture, Problem } from '../../../ui/controls';
import { paradeArt } from '../art/army';
import { shippedName, t } from '../text';
import { judgeDraft, judgePartyTank } from './army-file';
import { ArmyTools } from './army-tools';
import './garage.css';
import { OddsTable } from './odds-table';
import { openArmyId, saveOnce, shelf, withNewId, type SavedArmy } from './shelf';
import { StatCard } from './stat-card';
import { TankEditor } from './tank-editor';
import { Turntable } from './turntable';

const newArmy = (tank: Design = PIRATE_TANK): Army => ({ name: t('new-army-name'), tanks: [tank] });

const STANDARD: WeaponRule = { secondWeapon: 'shared' };

interface GarageProps {
  /** Present when the garage is opened from a lobby, to pick an army for that match. */
  readonly match?: {
    readonly budget: number;
    readonly rule: WeaponRule;
    /** The tank that an empty garage starts with, if the usual one would be illegal. */
    readonly starter?: Design;
    readonly onField: (army: Army) => void;
  };
}

export function Garage({ match }: GarageProps): VNode {
  const kept = shelf.items.value;
  // An empty garage shows a starter army, which is saved only once the player edits it or adds another.
  const starter = useMemo(() => withNewId(newArmy(match?.starter)), [kept.length === 0]);
  const armies = kept.length > 0 ? kept : [starter];
  const army = shelf.find(openArmyId.value) ?? at(armies, armies.length - 1);
  const [chosen, setChosen] = useState(0);
  const [trouble, setTrouble] = useState<string | null>(null);
  const index = Math.min(chosen, army.tanks.length - 1);
  const design = at(army.tanks, index);
  const rule = match?.rule ?? STANDARD;
  // A party takes only the tank on the workbench.
  const verdict = rule.party ? judgePartyTank(design) : judgeDraft(army, match?.budget);
  const shareable = judgeDraft(army);

  const change = (next: SavedArmy): void => {
    shelf.keep(next);
    openArmyId.write(next.id);
    setTrouble(null);
  };
  const addArmy = (added: Army): void => {
    if (army === starter) shelf.keep(starter);
    change(withNewId(added));
  };
  const addTank = (added: Design): void => {
    if (army.tanks.length >= MAX_TANKS) return setTrouble(t('full-army', { max: MAX_TANKS }));
    change({ ...army, tanks: [...army.tanks, added] });
    setChosen(army.tanks.length);
  };
  const shipped = DOCTRINE_IDS.map((id) => shippedArmy(id, match?.budget ?? BUDGET.usual));
  const templates = [newArmy(), ...shipped.map((each) => ({ ...each, name: shippedName(each.name) }))];

  return (
    <div class="garage stack loose">
      <div class="row wrap garage-armies">
        <select
          aria-label={t('army')}
          value={army.id}
          onChange={(event) => openArmyId.write(event.currentTarget.value)}
        >
          {armies.map(({ id, name }) => (
            <option key={id} value={id}>
              {thingName(name)}
            </option>
          ))}
        </select>
        <select
          aria-label={t('new-army')}
          value=""
          onChange={({ currentTarget }) => addArmy(at(templates, currentTarget.selectedIndex - 1))}
        >
          <option value="" disabled>
            {t('new-army')}…
          </option>
          {templates.map(({ name }, option) => (
            <option key={name}>{option === 0 ? t('from-scratch') : name}</option>
          ))}
        </select>
        <NameInput label={t('army-name')} value={army.name} onChange={(name) => change({ ...army, name })} />
        <strong class="tag">
          {t(match ? 'cost-of-budget' : 'cp', {
            cost: rule.party ? costOf(design) : armyCost(army),
            budget: match?.budget ?? 0,
          })}
        </strong>
      </div>
      {army === starter && <p class="muted">{t('none-kept')}</p>}
      {shelf.hasUnreadable && <p class="muted">{common('kept-unreadable')}</p>}
      <div class="gallery garage-tanks">
        {army.tanks.map((tank, slot) => (
          <TankTab key={slot} design={tank} isChosen={slot === index} onChoose={() => setChosen(slot)} />
        ))}
        <button onClick={() => addTank(PIRATE_TANK)}>{t('add-tank')}</button>
      </div>
      <div class="workbench">
        <Turntable design={design} />
        <div class="stack">
          <TankEditor
            design={design}
            onChange={(edited) => change({ ...army, tanks: army.tanks.with(index, edited) })}
          />
          <Problem text={verdict.ok ? null : say(verdict.error, tankWarsCore)} />
          <div class="row fill">
            <button onClick={() => addTank(design)}>{t('copy-tank')}</button>
            {army.tanks.length > 1 && (
              <ConfirmButton
                class="danger"
                question={deleteQuestion(thingName(design.name))}
                onConfirm={() => change({ ...army, tanks: army.tanks.toSpliced(index, 1) })}
              >
                {common('remove')}
              </ConfirmButton>
            )}
          </div>
        </div>
        <StatCard design={design} rule={rule} />
        <OddsTable design={design} rule={rule} />
      </div>
      <Problem text={trouble} />
      {match && (
        <button
          class="primary large"
          disabled={!verdict.ok}
          onClick={() => verdict.ok && match.onField(verdict.value)}
        >
          {t(rule.party ? 'field-tank' : 'field-army')}
        </button>
      )}
      <ArmyTools
        key={army.id}
        army={shareable.ok ? shareable.value : army}
        isLegal={shareable.ok}
        onDelete={() => shelf.discard(army.id)}
        onOpen={(opened) => (opened.ok ? change(saveOnce(opened.value)) : setTrouble(opened.error))}
      />
      <div class="print-sheet">
        {army.tanks.map((tank, slot) => (
          <StatCard key={slot} design={tank} rule={rule} isPictured />
        ))}
      </div>
    </div>
  );
}

function TankTab({
  design,
  isChosen,
  onChoose,
}: {
  design: Design;
  isChosen: boolean;
  onChoose: () => void;
}): VNode {
  const art = useMemo(() => paradeArt([design], 0, 1.6), [design]);
  return (
    <button aria-pressed={isChosen} onClick={onChoose}>
      <Picture art={art} pixels={220} />
      <bdi>{thingName(design.name)}</bdi>
      <small>{t('cp', { cost: costOf(design) })}</small>
    </button>
  );
}
