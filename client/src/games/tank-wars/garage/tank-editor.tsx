import { tankWarsCore } from '@tabletop-tanks/shared/games/tank-wars/core';
import {
  CLASS_IDS,
  CLASSES,
  designRefusals,
  ladderOf,
  pointsSpent,
  SPECIALTIES,
  SPECIALTY_IDS,
  STATS,
  withSpecialties,
  type Design,
  type Specialty,
  type Stat,
} from '@tabletop-tanks/shared/games/tank-wars/rules/design';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { t as common } from '../../../text';
import { say } from '../../../text/translate';
import { Choice, IconButton, NameInput } from '../../../ui/controls';
import { SpecialtyIcon } from '../specialty-icon';
import { t } from '../text';

/** The buttons are never disabled. Pressing one for an illegal change shows the reason instead. */
export function TankEditor({
  design,
  onChange,
}: {
  design: Design;
  onChange: (design: Design) => void;
}): VNode {
  const [objection, setObjection] = useState<{ readonly to: Design; readonly text: string } | null>(null);
  const { points, mounts } = CLASSES[design.class];
  const [refusal] = designRefusals(design);
  const object = (text: string): void => setObjection({ to: design, text });
  const propose = (next: Design): void => {
    const [nextRefusal] = designRefusals(next);
    if (nextRefusal) object(say(nextRefusal, tankWarsCore));
    else onChange(next);
  };

  const lower = (stat: Stat): void => {
    const value = ladderOf(design, stat).findLast((rung) => rung < design[stat]);
    if (value === undefined) object(t('at-lowest', { stat: t(stat) }));
    else onChange({ ...design, [stat]: value });
  };
  const raise = (stat: Stat): void => {
    const value = ladderOf(design, stat).find((rung) => rung > design[stat]);
    if (value === undefined) object(t('at-cap', { stat: t(stat) }));
    else propose({ ...design, [stat]: value });
  };
  const toggle = (specialty: Specialty): void => {
    const others = design.specialties.filter((other) => other !== specialty);
    if (others.length < design.specialties.length) onChange(withSpecialties(design, others));
    else if (mounts === 1) onChange(withSpecialties(design, [specialty]));
    else propose(withSpecialties(design, [...others, specialty]));
  };
  const complaint = objection?.to === design ? objection.text : refusal && say(refusal, tankWarsCore);

  return (
    <div class="stack">
      <div class="row">
        <NameInput
          label={t('tank-name')}
          value={design.name}
          onChange={(name) => onChange({ ...design, name })}
        />
      </div>
      <Choice
        label={t('class')}
        value={design.class}
        choices={CLASS_IDS.map((id) => [id, t(id)] as const)}
        onChange={(id) => onChange({ ...design, class: id })}
      />
      <div class="stat-steppers">
        {STATS.map((stat) => (
          <div key={stat} class="stack none" role="group" aria-label={t(stat)}>
            <small>{t(stat)}</small>
            <div class="stepper">
              <IconButton
                icon="minus"
                repeats
                label={common('less', { label: t(stat) })}
                onClick={() => lower(stat)}
              />
              <output class="grow">{t(`${stat}-value`, { value: design[stat] })}</output>
              <IconButton
                icon="plus"
                repeats
                label={common('more', { label: t(stat) })}
                onClick={() => raise(stat)}
              />
            </div>
          </div>
        ))}
      </div>
      <div class="verdict">
        <strong>{t('points-left', { left: points - pointsSpent(design), points })}</strong>
        <p class="problem" role="alert">
          {complaint}
        </p>
      </div>
      <div class="specialties" role="group" aria-label={t('specialty', { mounts })}>
        {SPECIALTY_IDS.map((specialty) => (
          <button
            key={specialty}
            title={t(`${specialty}-about`)}
            aria-pressed={design.specialties.includes(specialty)}
            onClick={() => toggle(specialty)}
          >
            <SpecialtyIcon specialty={specialty} />
            <span>{t(specialty)}</span>
            <small>+{SPECIALTIES[specialty].cost}</small>
          </button>
        ))}
      </div>
    </div>
  );
}
