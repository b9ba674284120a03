import { effect, signal, type Signal } from '@preact/signals';
import * as z from 'zod';
import { stored } from './storage';

function remembered<Value>(key: string, schema: z.ZodType<Value>, fallback: Value): Signal<Value> {
  const slot = stored(key, schema);
  const initial = slot.read() ?? fallback;
  const preference = signal(initial);
  let last = initial;
  effect(() => {
    if (preference.value !== last) slot.write((last = preference.value));
  });
  return preference;
}

export const wantsSound = remembered('sound', z.boolean(), true);
export const wantsNotification = remembered('notify', z.boolean(), false);
export const mutesAllChat = remembered('mute-all', z.boolean(), false);
/** The `author` of each speaker who is muted. */
export const mutedAuthors = remembered<readonly string[]>('muted', z.array(z.string()), []);

export const wantsQuiet = remembered('quiet', z.boolean(), false);
export const wantsWords = remembered('words', z.boolean(), false);

export const THEMES = ['auto', 'light', 'dark'] as const;
export const theme = remembered('theme', z.enum(THEMES), 'auto');

export const PACES = ['slow', 'normal', 'fast', 'off'] as const;
export const animationPace = remembered('pace', z.enum(PACES), 'normal');
