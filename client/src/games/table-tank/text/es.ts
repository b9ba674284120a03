import type { catalogue } from '@tabletop-tanks/shared/games/table-tank';
import type { Translated } from '../../../text/translate';
import type { words as english } from './en';

export const words: Translated<typeof english> = {} as never;

export const rules: Translated<typeof catalogue> = {} as never;
