// A valid message of each type, and the ways in which the fuzzer spoils one.
import { Packr } from '@colyseus/msgpackr';
import { EMOTES } from '@tabletop-tanks/shared/protocol/chat';
import { DEEP } from './mutator';

const ROOM_DATA = 13;
const TOKEN = 't'.repeat(22);

export function validMessages({ seq, intent, loadout }) {
  const seat = { seat: 0 };
  return {
    sit: { seat: 1, name: 'Cy', nonce: 'cy', loadout },
    ready: { seat: 0, nonce: 'ada', loadout },
    setSeat: { seat: 1, kind: 'human' },
    setSeatCount: { count: 3 },
    start: null,
    moveSeat: { seat: 0, to: 1 },
    reclaim: seat,
    share: { seat: 0, token: TOKEN },
    setDoodle: { seat: 0, doodle: 'AAgg_A BB' },
    clearDoodle: { seat: 1 },
    nudge: seat,
    countDown: seat,
    look: { seq, line: 0, isLooking: true },
    setOpen: { open: true },
    setPublic: { public: true },
    act: { seq, intent },
    resign: { seat: 3 },
    offer: { kind: 'draw', agree: false },
    say: { text: 'Hello', name: 'Cy', team: false },
    emote: { emote: EMOTES[0] },
    taunt: { taunt: 'yawn' },
    point: { x: 1, y: 1 },
    setClosed: { closed: false },
    setMembersOnly: { membersOnly: false },
    removeSpectator: { id: 'abc' },
    setCommentator: { id: 'abc' },
    aim: { seq, piece: 0, intents: [intent] },
    react: { reaction: 'wow' },
    draw: { shape: 'arrow', from: { x: 1, y: 1 }, to: { x: 2, y: 2 } },
    rematch: null,
    sync: null,
  };
}

const pack = (value) => Buffer.from(new Packr().pack(value));

export function spoiledFrame(mutator, type, message) {
  const frameOf = (payload) => Buffer.concat([Buffer.of(ROOM_DATA), pack(type), pack(payload)]);
  if (mutator.oneIn(5)) return mutator.bytes(frameOf(message));
  const frame = frameOf(mutator.value(message));
  const deepAt = frame.indexOf(pack(DEEP));
  if (deepAt < 0) return frame;
  // Each 0x91 opens a list of one item.
  return Buffer.concat([
    frame.subarray(0, deepAt),
    Buffer.alloc(mutator.size(), 0x91),
    frame.subarray(deepAt),
  ]);
}
