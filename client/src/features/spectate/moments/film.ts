// Renders a clip frame by frame on a hidden stage, so that the result does not depend on device speed.
import { signal } from '@preact/signals';
import { at } from '@tabletop-tanks/shared/basics/lists';
import type { AnyEvent } from '@tabletop-tanks/shared/engine/game';
import { isRound } from '@tabletop-tanks/shared/engine/log';
import { delay } from 'es-toolkit';
import { pastEvents } from '../../../board/playback/past';
import { actsOf, type RoundStaging } from '../../../board/playback/round';
import { Stage } from '../../../board/stage';
import { Animator } from '../../../board/stage/animator';
import { fillBox, label, labelWidth, loadFonts, paintCanvas } from '../../../ui/canvas';
import { captionOf } from '../../battle/move-list';
import { namesAt, type ShownMatch } from '../../battle/shown-match';
import type { Clip } from './clips';
import type { Frame } from './encode-gif';

const FIELD = { width: 480, height: 400 };
const CAPTION_HEIGHT = 32;
const MILLISECONDS = { frame: 60, first: 700, last: 1600 };
/** After this many frames, the rest of the clip is skipped to its end. */
const MOST_FRAMES = 120;
/** Stage 0 is the page's own battlefield. */
const STAGE_NUMBER = 1;

function captureFrame(stage: Stage, caption: string): ImageData {
  const { width, height } = FIELD;
  const box = { x: 0, y: 0, width, height: height + CAPTION_HEIGHT };
  const canvas = paintCanvas(box, 1, (pen) => {
    fillBox(pen, '#b98a58', 0, 0, width, height);
    stage.paintOn(pen, FIELD);
    fillBox(pen, '#1f241b', 0, height, width, CAPTION_HEIGHT);
    const size = Math.min(16, (width - 16) / labelWidth(caption, 1));
    label(pen, caption, width / 2, height + CAPTION_HEIGHT / 2 + 1, size, '#fff');
  });
  const image = canvas.getContext('2d')?.getImageData(0, 0, box.width, box.height);
  if (!image) throw new Error('The browser gave no 2D canvas');
  return image;
}

export async function film(
  shown: ShownMatch,
  clip: Clip,
  caption: string,
  stopping: AbortSignal,
): Promise<Frame[]> {
  const { view, timeline } = shown;
  const [stage] = await Promise.all([Stage.get(STAGE_NUMBER), loadFonts()]);
  const host = document.body.appendChild(
    Object.assign(document.createElement('div'), { className: 'gif-stage' }),
  );
  Object.assign(host.style, { width: `${FIELD.width}px`, height: `${FIELD.height}px` });
  const clear = stage.mount(host);
  try {
    const [animator, state] = [new Animator(), signal(timeline.history.cueAt(clip.first - 1).state)];
    const past = signal(pastEvents(view.module.rules, timeline.history.steps.peek(), clip.first - 1));
    const names = signal(namesAt(shown, clip.last));
    const scene = view.createScene({
      stage,
      animator,
      state,
      past,
      names,
      actor: signal(null),
      submit: () => undefined,
    });
    const frames = [{ image: captureFrame(stage, caption), milliseconds: MILLISECONDS.first }];
    const show = (event: AnyEvent): void => {
      const before = state.peek();
      state.value = view.module.rules.apply(before, event);
      past.value = [...past.peek(), { event, before }];
    };
    const playMove = async (events: readonly AnyEvent[]): Promise<void> => {
      for (const [index, event] of events.entries()) {
        const after = view.module.rules.apply(state.peek(), event);
        if (event.type !== 'ended') await scene.animate(event, state.peek(), after, events.slice(index + 1));
        show(event);
      }
    };
    // The clip ends on the wrecks, before their tanks come back.
    const playRound = async (events: readonly AnyEvent[], staging: RoundStaging): Promise<void> => {
      const acts = actsOf(events, staging);
      for (const act of ['moves', 'attacks'] as const) {
        if (acts[act].length > 0) await staging[act](acts[act], state.peek());
        acts[act].forEach(show);
      }
    };
    const play = async (): Promise<void> => {
      for (const { entry } of timeline.history.steps.peek().slice(clip.first - 1, clip.last))
        await (isRound(entry) && scene.round ? playRound(entry.events, scene.round) : playMove(entry.events));
    };
    const playing = play();
    // Yield after each step, so that the next animation can start.
    await delay(0);
    while (animator.isMoving) {
      const isLong = frames.length >= MOST_FRAMES;
      if (!isLong) frames.push({ image: captureFrame(stage, caption), milliseconds: MILLISECONDS.frame });
      animator.advance(isLong ? Infinity : MILLISECONDS.frame);
      await delay(0, { signal: stopping });
    }
    await playing;
    const verdict = captionOf(shown, at(timeline.history.steps.peek(), clip.last - 1));
    return [...frames, { image: captureFrame(stage, verdict), milliseconds: MILLISECONDS.last }];
  } finally {
    clear();
    host.remove();
  }
}
