import { games } from '@tabletop-tanks/shared/games';
import { testContract } from './contract';

describe.each(Object.entries(games))('%s', (_id, module) => testContract(module));
