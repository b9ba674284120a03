import * as z from 'zod';
import { StoredList } from './list';
import { Slot } from './slot';

/** A setting in the browser's storage. Reading `value` subscribes to its changes, as with a signal. */
export class Preference<Value> {
  private readonly slot: Slot<Value>;

  constructor(
    key: string,
    schema: z.ZodType<Value>,
    private readonly fallback: Value,
  ) {
    this.slot = new Slot(key, schema);
  }

  get value(): Value {
    return this.slot.value ?? this.fallback;
  }

  set value(value: Value) {
    this.slot.write(value);
  }

  peek(): Value {
    return this.slot.values.peek()[0] ?? this.fallback;
  }
}

export const wantsSound = new Preference('sound', z.boolean(), true);
export const wantsBuzz = new Preference('buzz', z.boolean(), true);
/** The volume of the big screen's theme, in percent. */
export const musicVolume = new Preference('music', z.number().min(0).max(100), 60);
export const wantsNotification = new Preference('notify', z.boolean(), false);
export const wasOfferedAlerts = new Preference('alerts-offered', z.boolean(), false);
export const mutesAllChat = new Preference('mute-all', z.boolean(), false);
export const mutesTaunts = new Preference('mute-taunts', z.boolean(), false);
/** The `author` of each speaker who is muted. */
export const mutedAuthors = new StoredList('muted', z.string());

export const wantsQuiet = new Preference('quiet', z.boolean(), false);
export const wantsWords = new Preference('words', z.boolean(), false);

export const THEMES = ['auto', 'light', 'dark'] as const;
export const theme = new Preference('theme', z.enum(THEMES), 'auto');

export const PACES = ['slow', 'normal', 'fast', 'off'] as const;
export const animationPace = new Preference('pace', z.enum(PACES), 'normal');

export const hidesDoodles = new Preference('hide-doodles', z.boolean(), false);
export const hasLinedUp = new Preference('has-lined-up', z.boolean(), false);
export const hidesOwnAim = new Preference('hide-aim', z.boolean(), false);
export const mutesReactions = new Preference('mute-reactions', z.boolean(), false);
export const watchesChances = new Preference('watch-chances', z.boolean(), false);
export const seesChancesWhenOut = new Preference('chances-when-out', z.boolean(), true);
export const watchesAids = new Preference('watch-aids', z.boolean(), false);
