import { at } from '@tabletop-tanks/shared/basics/lists';
import { delay } from 'es-toolkit';
import { applyPalette, GIFEncoder, quantize } from 'gifenc';

/** The transparent index, used for pixels that are the same as in the previous frame. */
const UNCHANGED = 255;
const KEEP_FRAME = 1;
const SAMPLED_EVERY = 4;

export interface Frame {
  readonly image: ImageData;
  readonly milliseconds: number;
}

/** One palette for all frames, so that still areas do not shimmer and compress well. */
function paletteFor(frames: readonly Frame[]): number[][] {
  const samples = frames.filter(
    (_, index) => (frames.length - 1 - index) % SAMPLED_EVERY === 0 || index === 0,
  );
  const size = at(frames, 0).image.data.length;
  const pixels = new Uint8ClampedArray(samples.length * size);
  samples.forEach(({ image }, index) => pixels.set(image.data, index * size));
  return quantize(pixels, UNCHANGED);
}

/** The GIF loops forever. */
export async function encodeGif(frames: readonly Frame[], signal: AbortSignal): Promise<Blob> {
  const [gif, palette] = [GIFEncoder(), paletteFor(frames)];
  const fullPalette = Array.from({ length: UNCHANGED + 1 }, (_, index) => palette[index] ?? [0, 0, 0]);
  let before: Uint8Array | undefined;
  for (const { image, milliseconds } of frames) {
    const [indexes, earlier] = [applyPalette(image.data, palette), before];
    const changes = indexes.map((index, pixel) => (index === earlier?.[pixel] ? UNCHANGED : index));
    gif.writeFrame(changes, image.width, image.height, {
      delay: milliseconds,
      dispose: KEEP_FRAME,
      ...(earlier ? { transparent: true, transparentIndex: UNCHANGED } : { palette: fullPalette }),
    });
    before = indexes;
    await delay(0, { signal });
  }
  gif.finish();
  return new Blob([gif.bytes()], { type: 'image/gif' });
}
