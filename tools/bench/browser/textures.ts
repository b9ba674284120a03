declare const window: { textureBytes: () => number };

/** Runs in the page: makes `window.textureBytes()` give the size of the WebGL textures that are not yet deleted. */
export function countTextureBytes(): void {
  const gl = WebGL2RenderingContext.prototype as unknown as Record<string, (...values: unknown[]) => unknown>;
  const sizes = new Map<unknown, { bytes: number; share: number }>();
  let bound: unknown;
  const watchers: Record<string, (...values: unknown[]) => unknown> = {
    bindTexture: (_target, texture) => (bound = texture),
    texImage2D(...values) {
      const source = values.at(-1) as { width: number; height: number };
      const [width, height] = values.length > 6 ? values.slice(3, 5) : [source.width, source.height];
      sizes.set(bound, { bytes: 4 * Number(width) * Number(height), share: 1 });
    },
    generateMipmap: () => Object.assign(sizes.get(bound) ?? {}, { share: 4 / 3 }),
    deleteTexture: (texture) => sizes.delete(texture),
  };
  for (const [name, watch] of Object.entries(watchers)) {
    const call = gl[name];
    gl[name] = function (...values) {
      watch(...values);
      return call?.apply(this, values);
    };
  }
  window.textureBytes = () =>
    [...sizes.values()].reduce((total, { bytes, share }) => total + bytes * share, 0);
}
