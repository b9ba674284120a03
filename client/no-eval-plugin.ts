import type { Plugin } from 'vite';

/** MessagePack's library tries `eval` once, and does without if that throws. Firefox logs each try that the page's policy blocks. */
export const noEvalProbe: Plugin = {
  name: 'no-eval-probe',
  transform: {
    filter: { id: /msgpackr\/unpack\.js/ },
    handler: (code) => code.replace("new Function('')", 'throw new EvalError()'),
  },
};
