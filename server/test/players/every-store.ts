import { testDevices } from './devices';
import { testInbox } from './inbox';
import { testKeptThings } from './kept';
import { testPersonalData } from './personal-data';

/** What players can do, whichever database holds them. */
export function testPlayers(getServer) {
  describe('devices', () => testDevices(getServer));
  describe('kept things', () => testKeptThings(getServer));
  describe('the inbox', () => testInbox(getServer));
  describe('personal data', () => testPersonalData(getServer));
}
