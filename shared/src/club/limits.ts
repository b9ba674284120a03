/** Keep docs/clubs.md in step with these. */
export const CLUB_LIMITS = {
  clubsOfPlayer: 20,
  members: 100,
  formerMembers: 200,
  earlierCodes: 300,
  tables: 50,
  results: 20_000,
  events: 2000,
  runningEvents: 10,
  fewestEntrants: 3,
  entrants: 32,
  turnsAtTable: 200,
  notesKept: 300,
  shelfThings: 100,
};

/** How many more matches a level pairing gets in a knockout. */
export const DECIDERS = 2;

export const FIRST_RATING = 1500;

/** A television's code is valid for `codeMinutes`. Once started, it shows the club for `hours`. */
export const SCREEN = { codeLength: 5, codeMinutes: 10, hours: 24, perClub: 5 };
