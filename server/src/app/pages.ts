import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { admitsAnyone } from '@tabletop-tanks/shared/match/connections/audience';
import type { MatchRecord } from '@tabletop-tanks/shared/match/record';
import { MATCH_PAGE_PATHS, PAGE_PATHS } from '@tabletop-tanks/shared/protocol/pages';
import express, { Router, type Response } from 'express';
import precompressed from 'express-static-gzip';
import { previewTags } from '../match/link-preview';
import { findMatch } from '../match/look-up';
import { securityHeaders } from '../platform/http/guards';
import type { Services } from './services';

const inExpressSyntax = (path: string): string => path.replace(/(\/:\w+)\?/g, '{$1}');

/** Serves the client's static files, and index.html for every page. The client does the routing. */
export function pageRoutes(services: Services): Router {
  const { settings, games } = services;
  const sendPage = async (
    response: Response,
    status: number,
    match: MatchRecord | null = null,
  ): Promise<void> => {
    const root =
      settings.PUBLIC_URL ?? `${response.req.protocol}://${response.req.host}${settings.BASE_PATH}`;
    const page = await readFile(join(settings.CLIENT_DIR, 'index.html'), 'utf8');
    response
      .status(status)
      .set('Cache-Control', 'no-cache')
      .type('html')
      .send(
        page
          .replace('<base href="/"', `<base href="${settings.BASE_PATH}/"`)
          .replace('</head>', () => `${previewTags(root, match)}</head>`),
      );
  };
  const router = Router();
  router.use(
    '/assets',
    precompressed(join(settings.CLIENT_DIR, 'assets'), {
      enableBrotli: true,
      orderPreference: ['br'],
      index: false,
      serveStatic: { immutable: true, maxAge: '1y', fallthrough: false },
    }),
  );
  router.use(express.static(settings.CLIENT_DIR, { index: false, redirect: false }));
  router.use('/embed', securityHeaders(settings, { mayBeFramed: true }));
  const workshops = Object.values(games).flatMap(({ workshopPath }) =>
    workshopPath ? `/${workshopPath}` : [],
  );
  router.get([...PAGE_PATHS, ...workshops].map(inExpressSyntax), (_request, response) =>
    sendPage(response, 200),
  );
  router.get(MATCH_PAGE_PATHS.map(inExpressSyntax), async (request, response) => {
    // If the match cannot be read, still send the page, which shows the error itself.
    const found = await findMatch(services, request).catch(() => null);
    if (found?.ok)
      await sendPage(response, 200, admitsAnyone(found.value.record) ? found.value.record : null);
    else await sendPage(response, !found ? 503 : found.error.code === 'too-fast' ? 429 : 404);
  });
  router.get('/{*rest}', (_request, response) => sendPage(response, 404));
  return router;
}
