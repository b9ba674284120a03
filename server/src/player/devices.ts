import { hashToken, newCode, newToken } from '@tabletop-tanks/shared/match/secrets';
import Bowser from 'bowser';
import type { PlayerServices } from './services';
import type { NewDevice } from './store/players';

const ID_LENGTH = 16;
const LONGEST_AGENT = 300;
const LONGEST_LABEL = 60;

export function newId({ entropy }: PlayerServices): string {
  return newCode(entropy, ID_LENGTH);
}

function labelFor(userAgent: string): string {
  if (!userAgent) return '';
  const { browser, os } = Bowser.parse(userAgent.slice(0, LONGEST_AGENT));
  return [browser.name, os.name].filter(Boolean).join(', ').slice(0, LONGEST_LABEL);
}

export function newDevice(services: PlayerServices, userAgent = ''): { device: NewDevice; token: string } {
  const token = newToken(services.entropy);
  return { token, device: { id: newId(services), tokenHash: hashToken(token), label: labelFor(userAgent) } };
}
