// The Schema classes for the types in shared/src/club/room-state.ts.
import { schema } from '@colyseus/schema';
import { MatchCardSchema } from '../../match/room/public-room';

const FormerMember = schema({ id: 'string', name: 'string', label: 'string' }, 'FormerMember');
const Member = FormerMember.extends({ role: 'string', isHere: 'boolean', isPlaying: 'boolean' }, 'Member');
const Match = MatchCardSchema.extends(
  { event: 'string', players: ['string'], host: 'string', createdAt: 'float64' },
  'ClubMatch',
);

const Entrant = schema(
  { player: 'string', bot: 'string', hasWithdrawn: 'boolean', joinedAfter: 'number' },
  'Entrant',
);
const Leg = schema({ code: 'string', verdict: 'string' }, 'Leg');
const Pairing = schema(
  {
    round: 'number',
    firstSide: 'string',
    secondSide: 'string',
    firstScore: 'number',
    secondScore: 'number',
    verdict: 'string',
    reason: 'string',
    legs: [Leg],
  },
  'Pairing',
);
const Standing = schema(
  {
    entrant: 'number',
    rank: 'number',
    player: 'string',
    won: 'number',
    drawn: 'number',
    lost: 'number',
    points: 'number',
    legsAhead: 'number',
  },
  'Standing',
);
const Note = schema({ kind: 'string', by: 'string', players: ['string'], at: 'float64' }, 'Note');
const ClubEvent = schema(
  {
    id: 'string',
    version: 'number',
    format: 'string',
    game: 'string',
    preset: 'string',
    phase: 'string',
    startedAt: 'float64',
    secondsPerTurn: 'number',
    daysPerTurn: 'number',
    bestOf: 'number',
    length: 'number',
    waitSeconds: 'number',
    champion: 'string',
    winner: 'number',
    entrants: [Entrant],
    pairings: [Pairing],
    standings: [Standing],
    queue: ['number'],
    notes: [Note],
  },
  'ClubEvent',
);

export const ClubSchema = schema(
  {
    code: 'string',
    name: 'string',
    revision: 'number',
    members: [Member],
    formerMembers: [FormerMember],
    matches: { map: Match },
    events: { map: ClubEvent },
  },
  'Club',
);

const Line = schema({ number: 'number', player: 'string', text: 'string', at: 'float64' }, 'Line');
const DailyResult = schema({ tries: 'number', isSolved: 'boolean' }, 'DailyResult');
const Daily = schema({ day: 'string', player: 'string', results: { map: DailyResult } }, 'Daily');

export const ClubRoomSchema = ClubSchema.extends({ chat: { map: Line }, daily: [Daily] }, 'ClubRoom');
export const ScreenRoomSchema = schema({ code: 'string', club: ClubSchema }, 'ScreenRoom');
