/** Given any options, Pixi keeps a drawing's context, and its buffers on the GPU, unless told otherwise. */
export const DESTROY_ALL = { children: true, context: true };
