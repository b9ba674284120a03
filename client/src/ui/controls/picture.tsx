import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { loadFonts, paintCanvas, type Art } from '../canvas';

/** `pixels` is the canvas's own width. CSS decides how large it is shown. */
export function Picture({ art, pixels, label }: { art: Art; pixels: number; label?: string }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const paint = (): void => {
      if (canvas.current) paintCanvas(art.box, pixels / art.box.width, art.paint, canvas.current);
    };
    void loadFonts().then(paint);
  }, [art, pixels]);
  // Set the size before painting, so that the layout does not shift.
  const height = Math.round((pixels * art.box.height) / art.box.width);
  return (
    <canvas
      ref={canvas}
      width={pixels}
      height={height}
      class="picture"
      role={label ? 'img' : 'presentation'}
      aria-label={label}
    />
  );
}
