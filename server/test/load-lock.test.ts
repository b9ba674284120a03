import { LocalPresence, matchMaker } from '@colyseus/core';
import { lockLoading } from '../src/match/room/load-lock';

beforeAll(() => matchMaker.setup(new LocalPresence()));
beforeEach(() => jest.useFakeTimers({ now: 1999 }));
afterEach(() => jest.useRealTimers());

test('two nodes that ask a moment apart never both load a match, whatever the time', async () => {
  const unlock = await lockLoading('BBBBBBB');
  jest.advanceTimersByTime(2);
  expect([typeof unlock, await lockLoading('BBBBBBB')]).toEqual(['function', null]);
  unlock();
  expect(await lockLoading('BBBBBBB')).not.toBeNull();
});

test('the lock of a node that died ends within four seconds, however often others ask', async () => {
  await lockLoading('CCCCCCC');
  while (!(await lockLoading('CCCCCCC')) && Date.now() < 9000) jest.advanceTimersByTime(20);
  expect(Date.now() - 1999).toBeLessThanOrEqual(4000);
});
