import { DAY_SECONDS } from '@tabletop-tanks/shared/basics/time';
import { PARTY } from '@tabletop-tanks/shared/engine/party';
import { turnSecondsOf, type ClockControl } from '@tabletop-tanks/shared/protocol/http';
import type { VNode } from 'preact';
import { t } from '../../text';

const CONTROLS: readonly ClockControl[] = [
  null,
  ...[15, PARTY.seconds, 30, 60, 120, 300].map((secondsPerTurn) => ({ secondsPerTurn })),
  ...[1, 3, 7].map((daysPerTurn) => ({ daysPerTurn })),
];

export function clockInWords(seconds: number, isParty = false): string {
  return seconds === 0
    ? t('no-clock')
    : t(isParty ? 'per-round' : 'per-turn', { seconds, days: Math.floor(seconds / DAY_SECONDS) });
}

export function ClockField({
  value,
  isParty,
  onChange,
}: {
  value: ClockControl;
  isParty?: boolean;
  onChange: (control: ClockControl) => void;
}): VNode {
  return (
    <label class="field">
      {t('clock')}
      <select
        value={turnSecondsOf(value)}
        onChange={(event) => onChange(CONTROLS[event.currentTarget.selectedIndex] ?? null)}
      >
        {CONTROLS.map(turnSecondsOf).map((seconds) => (
          <option key={seconds} value={seconds}>
            {clockInWords(seconds, isParty)}
          </option>
        ))}
      </select>
    </label>
  );
}
