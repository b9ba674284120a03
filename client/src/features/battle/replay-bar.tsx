import { at } from '@tabletop-tanks/shared/basics/lists';
import type { VNode } from 'preact';
import { RATES, type Timeline } from '../../board/playback/timeline';
import { t } from '../../text';
import { IconButton } from '../../ui/controls';

export function ReplayBar({ timeline, isLive }: { timeline: Timeline; isLive: boolean }): VNode {
  const {
    history,
    playback: { rate },
    cursor,
    isRunning,
  } = timeline;
  const last = history.steps.value.length;
  const seq = cursor.value ?? last;
  const nextRate = at(RATES, (RATES.indexOf(rate.value) + 1) % RATES.length);
  return (
    <div class="row replay-bar">
      <IconButton
        icon="back"
        repeats
        label={t('step-back')}
        disabled={seq === 0}
        onClick={() => timeline.step(-1)}
      />
      {isRunning.value ? (
        <IconButton icon="pause" label={t('pause')} onClick={() => timeline.step(0)} />
      ) : (
        <IconButton icon="play" label={t('play')} disabled={last === 0} onClick={() => timeline.play()} />
      )}
      <IconButton
        icon="forward"
        repeats
        label={t('step-on')}
        disabled={cursor.value === null}
        onClick={() => timeline.step(1)}
      />
      <label class="scrubber">
        <small>{t('behind-live', { seq, last })}</small>
        <input
          type="range"
          min={0}
          max={last}
          value={seq}
          aria-label={t('scrub')}
          onInput={(event) => timeline.seek(event.currentTarget.valueAsNumber)}
        />
      </label>
      <button
        class="square"
        data-repeats
        aria-label={t('speed', { rate: rate.value })}
        onClick={() => (rate.value = nextRate)}
      >
        {rate.value}×
      </button>
      {isLive && (
        <button
          class={cursor.value === null ? 'square' : 'square primary'}
          disabled={cursor.value === null}
          onClick={() => timeline.goLive()}
        >
          {t('live')}
        </button>
      )}
    </div>
  );
}
