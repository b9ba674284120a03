// Form controls for playing with a keyboard or a screen reader.
import { at } from '@tabletop-tanks/shared/basics/lists';
import { bearing, distance, type Point } from '@tabletop-tanks/shared/geometry/point';
import type { Shape } from '@tabletop-tanks/shared/geometry/shape';
import type { Flag } from '@tabletop-tanks/shared/solo/lesson';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../../../text';
import { Select } from '../../../ui/controls/fields';
import type { Formation } from './formation';
import type { Orientation } from './orientation';

/** Moves focus to the confirm button, after a form has prepared a move. */
export function focusConfirmation(): void {
  setTimeout(() => document.querySelector<HTMLElement>('.controls .primary:enabled')?.focus());
}

export interface NearbyItem {
  readonly name: string;
  readonly gap: number;
  readonly bearing: number;
  readonly note?: string;
  /** Aims at this item. Present only for targets. */
  readonly onPick?: () => void;
}

export function flagItem(from: Point, flag: Flag | undefined): NearbyItem[] {
  return flag ? [{ name: t('flag'), gap: distance(from, flag), bearing: bearing(from, flag) }] : [];
}

/** A named part of the map, such as a lake or an obstacle. */
export interface Landmark {
  readonly name: string;
  readonly shape: Shape;
}

export function describeLandmark({ name, shape }: Landmark, orientation: Orientation): string {
  return t('shape-words', { name, ...orientation.toScreenPoint(shape.centre), across: 2 * shape.radius });
}

/** Lists the things around a tank with their distance and bearing, nearest first. */
export function NearbyList({
  sightings,
  unit,
  orientation,
}: {
  sightings: readonly NearbyItem[];
  unit: 'mm' | 'in';
  orientation: Orientation;
}): VNode {
  return (
    <ul class="stack tight" aria-label={t('sightings')}>
      {sightings
        .toSorted((a, b) => a.gap - b.gap)
        .map(({ name, gap, bearing, note = '', onPick }) => {
          const text = `${t('sighting', { name, gap: Math.max(0, gap), bearing: Math.round(orientation.toScreenBearing(bearing)) % 360, unit })} ${note}`;
          const pick = (): void => {
            onPick?.();
            focusConfirmation();
          };
          return <li key={name}>{onPick ? <button onClick={pick}>{text}</button> : text}</li>;
        })}
    </ul>
  );
}

interface NumberSpec {
  readonly label: string;
  readonly value: number;
  readonly max: number;
}

/** An uncontrolled input, so that re-rendering keeps what the user typed until `value` changes. */
function NumberField({ label, value, max }: NumberSpec): VNode {
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (input.current) input.current.valueAsNumber = Math.round(value * 10) / 10;
  }, [value]);
  return (
    <label>
      <small>{label}</small>
      <input ref={input} type="number" required step="any" min={0} max={max} />
    </label>
  );
}

/** A form with two numbers, such as a bearing and a distance, and a submit button. */
export function PairForm({
  fields,
  action,
  onSubmit,
}: {
  fields: readonly [NumberSpec, NumberSpec];
  action: string;
  onSubmit: (first: number, second: number) => void;
}): VNode {
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    const inputs = (event.currentTarget as HTMLFormElement).querySelectorAll('input');
    onSubmit(at(inputs, 0).valueAsNumber, at(inputs, 1).valueAsNumber);
  };
  return (
    <form class="pair-form" onSubmit={submit}>
      {fields.map((field) => (
        <NumberField key={field.label} {...field} />
      ))}
      <button>{action}</button>
    </form>
  );
}

export function FormationForm({
  formation,
  orientation,
}: {
  formation: Formation<Point>;
  orientation: Orientation;
}): VNode {
  const pieces = formation.pieces.value;
  const index = formation.selected.value % pieces.length;
  const { x, y } = orientation.toScreenPoint(at(pieces, index));
  const { size } = orientation;
  return (
    <>
      <Select
        label={t('tank')}
        value={index}
        choices={pieces.map((_, tank) => [tank, String(tank + 1)] as const)}
        onChange={(tank) => (formation.selected.value = tank)}
      />
      <PairForm
        fields={[
          { label: t('from-left'), value: x, max: size.width },
          { label: t('from-top'), value: y, max: size.height },
        ]}
        action={t('put-there')}
        onSubmit={(left, top) => formation.change(orientation.toBoardPoint({ x: left, y: top }))}
      />
    </>
  );
}
