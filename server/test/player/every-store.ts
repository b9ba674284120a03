import { testDevices } from './devices';
import { testDoodles } from './doodles';
import { testInbox } from './inbox';
import { testKeptThings } from './kept';
import { testMerges } from './merges';
import { testPersonalData } from './personal-data';
import { testSigningOut } from './signing-out';

/** What players can do, whichever database holds them. */
export function testPlayers(getServer) {
  describe('devices', () => testDevices(getServer));
  describe('signing out', () => testSigningOut(getServer));
  describe('merges', () => testMerges(getServer));
  describe('kept things', () => testKeptThings(getServer));
  describe('doodles', () => testDoodles(getServer));
  describe('the inbox', () => testInbox(getServer));
  describe('personal data', () => testPersonalData(getServer));
}
