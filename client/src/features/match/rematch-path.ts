import type { Session } from '../../data/session/session';

/** Null until a rematch is agreed. */
export function rematchPath({ room, isLocal }: Session): string | null {
  const code = room.value?.rematchCode;
  return code ? `/${isLocal ? 'local' : 'm'}/${code}` : null;
}
