// The routes for a player's saved maps, armies and progress. These can total megabytes, so replies are streamed.
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { fail, ok } from '@tabletop-tanks/shared';
import { announce, TOPICS } from '../../platform/colyseus/news';
import type { Sender } from '../../platform/http/router';
import { checkGrowth } from '../limits';
import { NewcomerStorage } from '../newcomer-storage';
import { exportOf, type ExportSources } from '../personal-data';
import type { PlayerHandlers, PlayerServices } from '../services';

/** Streams `rest` as JSON, with the player's saved items added under `field`. */
function streamWithThings(
  { kept, log }: PlayerServices,
  player: string,
  rest: object,
  field: string,
): Sender {
  async function* pieces(): AsyncGenerator<string> {
    let separator = '';
    yield `${JSON.stringify(rest).slice(0, -1)},"${field}":[`;
    for await (const things of kept.pages(player))
      for (const thing of things) {
        yield separator + JSON.stringify(thing);
        separator = ',';
      }
    yield ']}';
  }
  // A failure closes the connection, so a truncated reply never looks complete. Usually the client just disconnected.
  return (response) =>
    pipeline(Readable.from(pieces(), { objectMode: false }), response.type('json')).catch((error: unknown) =>
      log.info({ err: error }, 'A player’s things were not sent whole'),
    );
}

export function keptHandlers(
  services: PlayerServices & ExportSources,
): PlayerHandlers<'kept' | 'keep' | 'export'> {
  const { kept, newcomers } = services;
  const storage = new NewcomerStorage(services);
  const allThings = async (player: string): Promise<Sender> =>
    streamWithThings(services, player, { restoredAt: await kept.restoredAt() }, 'things');
  return {
    kept: async ({ player }) => ok(await allThings(player.id)),
    async keep({ player, body }) {
      if (await newcomers.includes(player.id)) await storage.refresh();
      const refusal = await kept.change(
        player,
        body.changes,
        (growth) => checkGrowth(growth) ?? storage.reserve(growth),
      );
      if (refusal) return fail(refusal);
      announce(TOPICS.profile(player.id));
      return ok(await allThings(player.id));
    },
    async export({ player, response }) {
      const exported = await exportOf(services, player);
      response.attachment('tabletop-tanks-player.json');
      return ok(streamWithThings(services, player.id, exported, 'kept'));
    },
  };
}
