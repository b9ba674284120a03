import { at } from '@tabletop-tanks/shared/basics/lists';
import { isCurrent, type Roster } from '@tabletop-tanks/shared/club/club';
import type { ClubStats, EventView } from '@tabletop-tanks/shared/club/views';
import { FORMER_PLAYER } from '@tabletop-tanks/shared/text/names';
import { csvFormatRows } from 'd3-dsv';

/** Matches before a formula at the start of a cell. Some spreadsheets also start a cell at a semicolon. */
const FORMULA = /(?<=^|;)(?=[\s"]*[=+\-@＝＋－＠])/gu;
/** What a spreadsheet would turn into a number, a date or a boolean. */
const VALUE =
  /^(?:[\d\s.,:/%$€£()e+-]+|true|false|(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[\s-]?\d+)$/iu;

/** A leading apostrophe makes a spreadsheet treat a cell as text. */
function asText(name: string): string {
  const harmless = name.replace(FORMULA, "'");
  return VALUE.test(harmless) && /\d|^(true|false)$/i.test(harmless) ? `'${harmless}` : harmless;
}

/** The byte-order mark tells Excel that it is UTF-8. */
function csvOf(rows: readonly (readonly (string | number)[])[]): string {
  return `\uFEFF${csvFormatRows(rows.map((row) => row.map(String)))}\n`;
}

function nameIn({ members }: Roster, player: string): string {
  return asText(members.find(({ id }) => id === player)?.label ?? FORMER_PLAYER);
}

export function standingsCsv(club: Roster, { standings, entrants }: EventView): string {
  return csvOf([
    ['rank', 'name', 'won', 'drawn', 'lost', 'points'],
    ...standings.map(({ rank, entrant, player, won, drawn, lost, points }) => [
      rank,
      player === null ? `Bot (${at(entrants, entrant).bot})` : nameIn(club, player),
      won,
      drawn,
      lost,
      points,
    ]),
  ]);
}

/** Only members are ranked, as on the Record page. */
export function ratingsCsv(club: Roster, { games }: ClubStats): string {
  const members = new Set(club.members.filter(isCurrent).map(({ id }) => id));
  return csvOf([
    ['game', 'name', 'rating', 'won', 'drawn', 'lost'],
    ...games.flatMap(({ game, ratings }) =>
      ratings
        .filter(({ player }) => members.has(player))
        .map(({ player, rating, won, drawn, lost }) => [
          game,
          nameIn(club, player),
          rating,
          won,
          drawn,
          lost,
        ]),
    ),
  ]);
}
