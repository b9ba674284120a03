import { at } from '@tabletop-tanks/shared/basics/lists';
import { ROTATION } from '@tabletop-tanks/shared/club/requests';
import type { ShownEvent } from '@tabletop-tanks/shared/club/room-state';
import type { EventSummary } from '@tabletop-tanks/shared/club/views';
import type { BotLevel } from '@tabletop-tanks/shared/engine/bot';
import { language } from '../../data/language';
import { gameName, isGameId } from '../../games/registry';
import { t as common } from '../../text';
import { tellApart } from '../../text/names';
import type { ClubProps } from './props';
import { t } from './text';

export function gameInWords(game: string): string {
  return game === ROTATION ? t('rotation') : isGameId(game) ? gameName(game) : game;
}

export function eventTitle({ format, game }: EventSummary): string {
  return `${t(format)} · ${gameInWords(game)}`;
}

export function dayInWords(time: number): string {
  return new Date(time).toLocaleDateString(language, { dateStyle: 'medium' });
}

export function hourInWords(time: number): string {
  const isToday = new Date(time).toDateString() === new Date().toDateString();
  return isToday ? new Date(time).toLocaleTimeString(language, { timeStyle: 'short' }) : dayInWords(time);
}

export function sitterName(
  { nameOf }: Pick<ClubProps, 'nameOf'>,
  { player, bot }: { player: string | null; bot: BotLevel | null },
): string {
  return player !== null ? nameOf(player) : bot ? common(`kind-${bot}`) : t('guest');
}

export function entrantName(
  props: Pick<ClubProps, 'nameOf'> & { event: ShownEvent },
  entrant: number,
): string {
  const { entrants } = props.event;
  const own = at(entrants, entrant);
  if (own.player !== null) return sitterName(props, own);
  // Members' labels differ already, but an event can have several bots of one level.
  const alike = entrants.filter(({ player, bot }) => player === null && bot === own.bot);
  return at(tellApart(alike.map((each) => sitterName(props, each))), alike.indexOf(own));
}
