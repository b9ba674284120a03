// Every page's address. The server answers these with the app, and the client must have a screen for each.
// The first match wins, and `?` marks an optional part. A game adds its own page with `workshopPath`.

export const PAGE_PATHS = [
  '/',
  '/me',
  '/replay',
  '/daily',
  '/local/:code',
  '/tv',
  '/embed/tv',
  '/new/:game',
  '/rules/:game',
  '/editor/:game',
  '/daily/:game',
  '/learn/:game/:id?',
  '/campaign/:game/:id?',
  '/clubs',
  '/screen',
  '/c/:code/tv',
  '/c/:code/:tab?/:event?',
] as const;

/** The server looks up the match for these, to set the status and the link preview. */
export const MATCH_PAGE_PATHS = [
  '/m/:code',
  '/m/:code/highlights',
  '/m/:code/moments/:seq',
  '/tv/:code',
  '/embed/:code',
] as const;

export type PagePath = (typeof PAGE_PATHS | typeof MATCH_PAGE_PATHS)[number];
