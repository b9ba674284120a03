import type { Call, Event } from '@tabletop-tanks/shared/games/pencil-battle/rules/state';

type EventOf<Type> = Extract<Event, { type: Type }>;

/** A flick with what came of it: the end of a move, or the calls on a shot. */
export interface Flicked extends EventOf<'flicked'> {
  readonly end?: EventOf<'moved' | 'drowned'>;
  readonly calls: readonly Call[];
}

/** A turn has one flick, and a party's round has one for each order. */
export function flicksIn(events: readonly Event[]): Flicked[] {
  const starts = events.flatMap((event, index) => (event.type === 'flicked' ? [{ event, index }] : []));
  return starts.map(({ event, index }, number) => {
    const results = events.slice(index + 1, starts[number + 1]?.index);
    return {
      ...event,
      end: results.find((result) => result.type === 'moved' || result.type === 'drowned'),
      calls: results.filter((result) => result.type === 'judged'),
    };
  });
}
