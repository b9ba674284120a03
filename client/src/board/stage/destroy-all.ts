/** Options for `destroy`. Once given any options, Pixi frees a drawing's GPU buffers only if `context` is set. */
export const DESTROY_ALL = { children: true, context: true };
