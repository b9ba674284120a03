import { testEvents } from './events';
import { testMembers } from './members';
import { testPosts } from './posts';
import { testPrivateMatches } from './private-matches';
import { testRecord } from './record';
import { testResults } from './results';
import { testScreens } from './screens';
import { testTables } from './tables';

/** Tests poll for a result far faster than a page does. */
export const CLUB_SETTINGS = { PLAYER_REQUESTS_PER_MINUTE: '100000' };

/** What a club can do, whichever database holds it. */
export function testClubs(getServer) {
  describe('members', () => testMembers(getServer));
  describe('events', () => testEvents(getServer));
  describe('tables', () => testTables(getServer));
  describe('the record', () => testRecord(getServer));
  describe('results', () => testResults(getServer));
  describe('private matches', () => testPrivateMatches(getServer));
  describe('screens', () => testScreens(getServer));
  describe('posts', () => testPosts(getServer));
}
