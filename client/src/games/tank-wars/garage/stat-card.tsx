import { rollNeeded } from '@tabletop-tanks/shared/games/tank-wars/rules/blows';
import {
  CLASSES,
  costOf,
  gunAttacks,
  STATS,
  turnRadius,
  type Design,
  type Specialty,
} from '@tabletop-tanks/shared/games/tank-wars/rules/design';
import { diceOf, sharesDamage, type WeaponRule } from '@tabletop-tanks/shared/games/tank-wars/rules/weapons';
import { range } from 'es-toolkit';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { Picture } from '../../../ui/controls';
import { paradeArt } from '../art/army';
import { describeWeapons } from '../describe';
import { SpecialtyIcon } from '../specialty-icon';
import { t } from '../text';

function aboutSpecialty(specialty: Specialty, { party }: WeaponRule): string {
  if (party && specialty === 'explosive-shell') return t('party-blast-about');
  return party && specialty === 'artillery-cannon' ? t('party-artillery-about') : t(`${specialty}-about`);
}

export function StatCard({
  design,
  rule,
  isPictured = false,
}: {
  design: Design;
  rule: WeaponRule;
  isPictured?: boolean;
}): VNode {
  const art = useMemo(() => paradeArt([design], 0, 1.9), [design]);
  const [{ hitPoints }, hitOn] = [CLASSES[design.class], rollNeeded({ design, inSmoke: false }, rule)];
  const isShared = sharesDamage(rule, design);
  return (
    <article class="stat-card stack tight">
      <div class="row wrap spread">
        <bdi>
          <strong>{design.name}</strong>
        </bdi>
        <span class="tag">
          {t(design.class)} · {t('cp', { cost: costOf(design) })}
        </span>
      </div>
      {isPictured && <Picture art={art} pixels={720} />}
      <dl>
        {STATS.map((stat) => (
          <div key={stat}>
            <dt>{t(stat)}</dt>
            <dd>{t(`${stat}-value`, { value: design[stat] })}</dd>
          </div>
        ))}
      </dl>
      <div class="hit-boxes" aria-hidden="true">
        {range(hitPoints).map((box) => (
          <i key={box} />
        ))}
      </div>
      <small>
        {t('card-facts', { hitPoints, hitOn, radius: turnRadius(design) })} ·{' '}
        {isShared
          ? describeWeapons(rule, design)
          : t('card-guns', { attacks: gunAttacks(design), dice: diceOf(rule, design, 'gun') })}
      </small>
      {isShared && <small>{t('shared-about')}</small>}
      {design.specialties.map((specialty) => (
        <small key={specialty} class="row">
          <SpecialtyIcon specialty={specialty} />
          <span>
            <strong>{t(specialty)}.</strong> {aboutSpecialty(specialty, rule)}
          </span>
        </small>
      ))}
    </article>
  );
}
