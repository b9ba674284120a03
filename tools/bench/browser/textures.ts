declare const window: { textureBytes: () => number };

/** Runs in the page: makes `window.textureBytes()` give the size of the WebGL textures that are not yet deleted. */
export function countTextureBytes(): void {
  const gl = WebGL2RenderingContext.prototype as unknown as Record<string, (...values: unknown[]) => unknown>;
  const sizes = new Map<unknown, { bytes: number; share: number }>();
  let bound: unknown;
  for (const name of ['bindTexture', 'texImage2D', 'generateMipmap', 'deleteTexture']) {
    const call = gl[name];
    gl[name] = function (...values) {
      if (name === 'bindTexture') bound = values[1];
      else if (name === 'deleteTexture') sizes.delete(values[0]);
      else if (name === 'generateMipmap') Object.assign(sizes.get(bound) ?? {}, { share: 4 / 3 });
      else {
        const source = values.at(-1) as { width: number; height: number };
        const [width, height] = values.length > 6 ? values.slice(3, 5) : [source.width, source.height];
        sizes.set(bound, { bytes: 4 * Number(width) * Number(height), share: 1 });
      }
      return call?.apply(this, values);
    };
  }
  window.textureBytes = () =>
    [...sizes.values()].reduce((total, { bytes, share }) => total + bytes * share, 0);
}
