// A process that reads mutated files as the pages and `check` do, and uses each one that is accepted.
// Its arguments are the first case and the number of cases. It prints each case's number before it starts on it.
import { writeSync } from 'node:fs';
import { reviewMove } from '@tabletop-tanks/shared/analysis/review';
import { tallyReplay } from '@tabletop-tanks/shared/analysis/tally';
import { verifyReplay } from '@tabletop-tanks/shared/analysis/verify';
import { unwrap } from '@tabletop-tanks/shared/basics/result';
import { applyEvents, foldEntries } from '@tabletop-tanks/shared/engine/log';
import { judgeIntent, judgeRound, takesOrders } from '@tabletop-tanks/shared/engine/referee';
import { checkFile } from '@tabletop-tanks/shared/files/check-file';
import { decodeFile } from '@tabletop-tanks/shared/files/decode';
import { makeFragment } from '@tabletop-tanks/shared/files/link';
import { openReplay, parseReplayFile } from '@tabletop-tanks/shared/files/replay-file';
import { games } from '@tabletop-tanks/shared/games';
import { checkSetUp } from '@tabletop-tanks/shared/match/life/create';
import { createMatchSchema } from '@tabletop-tanks/shared/protocol/http';
import { splitRefusal } from '@tabletop-tanks/shared/text/parse';
import { formatPhrase } from '@tabletop-tanks/shared/text/phrase';
import { coreCatalogue } from '@tabletop-tanks/shared/text/phrases';
import { Mutator } from './mutator';
import { SAMPLES, TEXT_MAPS } from './samples';

const MAPS_AND_ARMIES = [
  ...TEXT_MAPS,
  ...SAMPLES.map(({ mapFile }) => mapFile),
  ...SAMPLES.filter(({ loadout }) => loadout?.tanks).map(({ loadout }) => JSON.stringify(loadout)),
];

function expectWords(phrase, module) {
  for (const problem of splitRefusal(phrase)) {
    const text = formatPhrase(problem, { ...coreCatalogue, ...module?.catalogue });
    if (!text.includes(' ') || text.length > 20_000) throw new Error(`Unclear: ${text.slice(0, 200)}`);
  }
}

function mutateFile(mutator, text) {
  return text.startsWith('{') && !mutator.oneIn(4)
    ? mutator.serialise(mutator.value(JSON.parse(text)))
    : mutator.text(text);
}

function read(mutator, text) {
  const bytes = Buffer.from(text, mutator.pick(['utf8', 'utf8', 'utf8', 'utf16le', 'latin1']));
  const file = decodeFile(mutator.oneIn(10) ? mutator.bytes(bytes) : bytes);
  const { module, report } = checkFile(file, games);
  for (const phrase of report.ok ? [report.value.summary, ...report.value.warnings] : [report.error])
    expectWords(phrase, module);
  if (report.value?.facts.kind === 'replay')
    watch(mutator, module, unwrap(openReplay(module, unwrap(parseReplayFile(file)))));
  return report.ok;
}

function watch(mutator, module, replay) {
  const verdict = verifyReplay(module.rules, replay);
  expectWords(verdict.value ?? verdict.error, module);
  tallyReplay(module, replay);
  const seq = mutator.below(replay.entries.length);
  const state = foldEntries(module.rules, replay.header.state, replay.entries.slice(0, seq));
  if (replay.entries[seq]) reviewMove(module, state, replay.entries[seq]);
}

/** Bots must be able to play on from any position that is accepted. */
function afterSeatLeft(mutator) {
  const { request, states } = mutator.pick(SAMPLES);
  const position = mutator.pick(states);
  const changed = mutator.oneIn(4)
    ? { ...mutator.value(request), position }
    : { ...request, position: mutator.value(position) };
  const body = createMatchSchema.safeParse(changed);
  const setUp = body.success && checkSetUp(games, body.data);
  if (!setUp?.ok) return false;
  const { rules, bots } = games[setUp.value.game];
  let state = setUp.value.position;
  for (let move = 0; move < 4 && !rules.outcome(state); move++) {
    const [seat] = rules.toAct(state);
    const intent = mutator.pick([bots.easy, bots.normal]).chooseIntent(state, seat, mutator.dice);
    const verdict = takesOrders(rules, state)
      ? judgeRound(rules, state, [{ seat, by: 'bot', intent }], mutator.dice)
      : judgeIntent(rules, state, seat, intent, mutator.dice);
    state = applyEvents(rules, state, unwrap(verdict).events);
  }
  return true;
}

const KINDS = {
  file: (mutator) => read(mutator, mutateFile(mutator, mutator.pick(MAPS_AND_ARMIES))),
  replay: (mutator) => read(mutator, mutateFile(mutator, JSON.stringify(mutator.pick(SAMPLES).replay))),
  link(mutator) {
    const text = mutator.pick(MAPS_AND_ARMIES);
    const linkTo = (content) => `http://localhost/editor${makeFragment('map', content)}`;
    return read(mutator, mutator.oneIn(2) ? mutator.text(linkTo(text)) : linkTo(mutateFile(mutator, text)));
  },
  position: afterSeatLeft,
};

const [first, count] = process.argv.slice(2).map(Number);
for (let number = first; number < first + count; number++) {
  const mutator = new Mutator(`file ${number}`);
  const kind = mutator.pick(Object.keys(KINDS));
  writeSync(1, `${number} ${kind} `);
  try {
    writeSync(1, KINDS[kind](mutator) ? 'accepted\n' : 'refused\n');
  } catch (error) {
    writeSync(1, 'threw\n');
    console.error(`Case ${number}:`, error);
  }
}
