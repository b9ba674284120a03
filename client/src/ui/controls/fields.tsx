import { at } from '@tabletop-tanks/shared/basics/lists';
import { MAX_NAME_LENGTH } from '@tabletop-tanks/shared/text/names';
import type { VNode } from 'preact';
import { t } from '../../text';
import { IconButton } from './icon';

interface FieldProps<Value> {
  readonly label: string;
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}

interface ChoiceProps<Value> extends FieldProps<Value> {
  readonly choices: readonly (readonly [Value, string])[];
  /** The label is only for screen readers. */
  readonly isBare?: boolean;
}

export function Choice<Value>({ label, value, onChange, choices, isBare }: ChoiceProps<Value>): VNode {
  return (
    <div class="field" role="group" aria-label={label}>
      {!isBare && <span>{label}</span>}
      <div class="segments">
        {choices.map(([choice, text]) => (
          <button key={text} type="button" aria-pressed={choice === value} onClick={() => onChange(choice)}>
            {text}
          </button>
        ))}
      </div>
    </div>
  );
}

export function Select<Value>({ label, value, onChange, choices, isBare }: ChoiceProps<Value>): VNode {
  return (
    <label class="field grow">
      {' '}
      <span class={isBare ? 'unseen' : undefined}>{label}</span>{' '}
      <select
        value={choices.findIndex(([choice]) => choice === value)}
        onChange={(event) => onChange(at(choices, event.currentTarget.selectedIndex)[0])}
      >
        {choices.map(([, text], index) => (
          <option key={index} value={index}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}

export function Stepper({
  label,
  value,
  onChange,
  min,
  max,
  step = 1,
}: FieldProps<number> & { min: number; max: number; step?: number }): VNode {
  return (
    <div class="field" role="group" aria-label={label}>
      <span>{label}</span>
      <div class="stepper">
        <IconButton
          icon="minus"
          repeats
          label={t('less', { label })}
          disabled={value <= min}
          onClick={() => onChange(Math.max(min, value - step))}
        />
        <output>{value}</output>
        <IconButton
          icon="plus"
          repeats
          label={t('more', { label })}
          disabled={value >= max}
          onClick={() => onChange(Math.min(max, value + step))}
        />
      </div>
    </div>
  );
}

export function Toggle({
  label,
  value,
  onChange,
  disabled,
}: FieldProps<boolean> & { disabled?: boolean }): VNode {
  return (
    <label class="toggle">
      <input
        type="checkbox"
        checked={value}
        disabled={disabled}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      {label}
    </label>
  );
}

export function NameInput({ label, value, onChange }: FieldProps<string>): VNode {
  return (
    <input
      type="text"
      dir="auto"
      required
      pattern=".*\S.*"
      maxLength={MAX_NAME_LENGTH}
      autocomplete="nickname"
      placeholder={label}
      aria-label={label}
      value={value}
      onInput={(event) => onChange(event.currentTarget.value)}
    />
  );
}

export function CodeInput({ label, value, onChange }: FieldProps<string>): VNode {
  return (
    <input
      type="text"
      required
      autocapitalize="characters"
      autocomplete="off"
      spellcheck={false}
      placeholder={label}
      aria-label={label}
      value={value}
      onInput={(event) => onChange(event.currentTarget.value)}
    />
  );
}

export function Problem({ text }: { text: string | null }): VNode | null {
  return text ? (
    <p class="problem" role="alert">
      {text}
    </p>
  ) : null;
}
