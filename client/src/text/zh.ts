import type { coreCatalogue } from '@tabletop-tanks/shared';
import type { words as english } from './en';
import type { Translated } from './translate';

export const words: Translated<typeof english> = {} as never;

export const rules: Translated<typeof coreCatalogue> = {} as never;
