// What can happen to a match. A step that makes a request first says, from the model, whether it must be allowed.
import { withoutLinesOf, withoutPlayer } from '@tabletop-tanks/shared/match/seats/deleted-player';
import { NOBODY } from '@tabletop-tanks/shared/match/seats/keys';
import { withoutDevice } from '@tabletop-tanks/shared/match/seats/sign-out';
import { FORMER_PLAYER } from '@tabletop-tanks/shared/text/names';
import { tokenOf } from '../support/player';
import { BOT_PACE_MS } from '../support/world';
import { HOST } from './model';

export const TURN_SECONDS = 30;
export const idOf = (name) => `id-of-${name}`;

/** Runs `effect` on the model if the request is allowed. */
async function expectAnswer(run, answer, isAllowed, effect = () => undefined) {
  const refusal = await answer;
  expect({ isAllowed: refusal === null, refusal }).toEqual({ isAllowed: Boolean(isAllowed), refusal });
  run.count(isAllowed ? 'allowed' : 'refused');
  if (isAllowed) effect();
}

function setSeat(run, player, seat, kind) {
  const { model, phase } = run;
  const own = model.seatsOf(player.name);
  const isGone =
    player.room.seats[seat].absent || (model.isRematch && !run.players.has(model.seats[seat].owner));
  const isUnclaimed = own.length > 0 && isGone;
  const isAllowed = {
    lobby: player.name === HOST || isUnclaimed || (own.includes(seat) && kind === 'human'),
    playing: own.length > 0 && (own.includes(seat) || model.isFree(seat) || player.room.seats[seat].absent),
  }[phase];
  return expectAnswer(run, player.ask('setSeat', { seat, kind }), isAllowed, () =>
    model.setSeat(seat, kind, phase),
  );
}

function offer(run, player, kind, agree) {
  const { model, phase, contenders } = run;
  const own = model.seatsOf(player.name).filter((seat) => contenders.includes(seat));
  const people = contenders.filter((seat) => model.isPerson(seat));
  const isPossible =
    kind === 'draw' ? people.length === contenders.length : run.hasClock && !player.room.paused;
  const isAllowed = phase === 'playing' && own.length > 0 && (!agree || isPossible);
  return expectAnswer(run, player.ask('offer', { kind, agree }), isAllowed, () => {
    const agreed = agree ? [...new Set([...model.offers[kind], ...own])] : [];
    const isCarried = agree && people.every((seat) => agreed.includes(seat));
    model.offers[kind] = isCarried ? [] : agreed;
    if (kind === 'draw') expect(player.outcome?.reason).toBe(isCarried ? 'agreement' : undefined);
    if (isCarried) run.count(`${kind} agreed`);
  });
}

/** Playing on without having said yes is a no. */
function noteEntryBy({ model }, seat) {
  for (const kind of ['draw', 'pause']) if (!model.offers[kind].includes(seat)) model.offers[kind] = [];
}

const ownSeatOr = (run, player, seat) => run.model.seatsOf(player.name)[0] ?? seat;

export const STEPS = {
  sit(run, player) {
    const { model, phase } = run;
    const seat = model.seats.findIndex(
      (_, index) => model.isFree(index) && (phase === 'lobby' || run.contenders.includes(index)),
    );
    const answer = player.ask('sit', { name: player.name, nonce: 'n' });
    return expectAnswer(run, answer, phase !== 'finished' && seat >= 0, () => {
      model.seats[seat].owner = player.name;
      model.dropOffers();
    });
  },
  leaveSeat: (run, player, seat) => setSeat(run, player, ownSeatOr(run, player, seat), 'human'),
  handOver: (run, player, seat) => setSeat(run, player, ownSeatOr(run, player, seat), 'easy'),
  handOn: (run, player, seat) => setSeat(run, player, seat, 'easy'),
  reclaim(run, player, other) {
    const seat = ownSeatOr(run, player, other);
    const isAllowed = run.phase !== 'finished' && run.model.seats[seat].owner === player.name;
    return expectAnswer(
      run,
      player.ask('reclaim', { seat }),
      isAllowed,
      () => (run.model.seats[seat].kind = 'human'),
    );
  },
  offerDraw: (run, player) => offer(run, player, 'draw', true),
  offerPause: (run, player) => offer(run, player, 'pause', true),
  decline: (run, player, seat) => offer(run, player, seat % 2 === 0 ? 'draw' : 'pause', false),
  async move(run, player) {
    if (run.phase !== 'playing') return;
    const [seat] = run.record.toAct;
    const isAllowed =
      run.model.seats[seat].owner === player.name && run.model.isPerson(seat) && !player.room.paused;
    await expectAnswer(run, player.move(), isAllowed, () => noteEntryBy(run, seat));
  },
  resign(run, player, other) {
    const seat = ownSeatOr(run, player, other);
    const isAllowed =
      run.phase === 'playing' && run.model.seats[seat].owner === player.name && run.contenders.includes(seat);
    return expectAnswer(run, player.ask('resign', { seat }), isAllowed);
  },
  rematch(run, player) {
    const own = run.model.seatsOf(player.name);
    const isAllowed =
      run.phase === 'finished' && own.length > 0 && run.model.seatsOf(FORMER_PLAYER).length === 0;
    return expectAnswer(run, player.ask('rematch'), isAllowed);
  },
  async say(run, player) {
    const refusal = await player.ask('say', { text: `Words of ${player.name}`, name: player.name });
    expect([null, 'chat-too-fast']).toContain(refusal);
    if (refusal === null) run.model.speakers.push(player.name);
  },
  async taunt(run, player) {
    const isIn =
      run.phase === 'playing' && run.model.seatsOf(player.name).some((seat) => run.contenders.includes(seat));
    const refusal = await player.ask('taunt', { taunt: 'yawn' });
    expect([null, 'taunt-too-fast', 'chat-too-fast'].includes(refusal)).toBe(isIn);
  },
  share(run, player, other) {
    const [seat, token] = [ownSeatOr(run, player, other), tokenOf(`link-${run.model.links.length}`)];
    const link = { token, seat, device: run.deviceOf(player.name) };
    const isAllowed = run.model.seats[seat].owner === player.name;
    return expectAnswer(run, player.ask('share', { seat, token }), isAllowed, () => run.model.addLink(link));
  },
  /** They go on from another device. */
  async signOut(run, player, seat) {
    const { name } = player;
    const signOut = { device: run.deviceOf(name), player: idOf(name), isRemote: true };
    if (run.model.links.some((link) => link.seat !== null && link.device === signOut.device))
      run.count('link ended');
    await run.endDevice(player, seat % 2 === 0, (record) => withoutDevice(record, signOut));
    run.model.endLinks(({ device }) => device === signOut.device);
  },
  /** Whoever takes their turns from here on is a new player. */
  async deletePlayer(run, player, seat) {
    const { model, phase, record } = run;
    const id = idOf(player.name);
    const challenged = record.seats.flatMap(({ challenger, ready }, index) =>
      challenger === id && !ready ? [index] : [],
    );
    if (model.seatsOf(player.name).length > 0) run.count(`deleted in ${phase}`);
    await run.endDevice(player, seat % 2 === 0, (now) => withoutPlayer(now, id), withoutLinesOf([id]));
    model.deletePlayer(player.name, phase);
    for (const index of challenged) model.setSeat(index, 'human', phase);
    // A bot that is about to move may hold the resignation up for that long.
    if (run.contenders.some((index) => run.record.seats[index].holder === NOBODY))
      await run.world.wind(8 * BOT_PACE_MS);
    else await run.world.wind(0);
  },
  wait: (run) => run.world.wind(8 * BOT_PACE_MS),
  async timeOut(run) {
    // Bots would play a whole match in that time.
    if (run.contenders.some((seat) => run.model.seats[seat].kind === 'human'))
      await run.world.wind(2 * TURN_SECONDS * 1000);
  },
  goAway: (run, player) => run.disconnect(player.name),
  async reload(run, player) {
    await run.disconnect(player.name);
    await run.connect(player.name);
  },
  async restart(run) {
    await run.world.restart();
    run.players.clear();
  },
};
