import { once } from 'es-toolkit';
import type { Model } from './model';

/** A model to cache. Equal keys must mean identical models. */
export interface Figure {
  readonly key: string;
  readonly model: () => Model;
  /** Gives it a dark contour, so that it stands out from the scenery at a small size. */
  readonly isOutlined?: boolean;
}

export function figure(key: string, build: () => Model): Figure {
  return { key, model: once(build) };
}
