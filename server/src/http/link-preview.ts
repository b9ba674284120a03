import { gameOf, isolate } from '@tabletop-tanks/shared';
import { games } from '@tabletop-tanks/shared/games';
import type { MatchRecord } from '@tabletop-tanks/shared/match';
import escapeHtml from 'escape-html';

const PRODUCT = 'Tabletop Tanks';

function captionOf({ game, phase, seats }: MatchRecord): { title: string; description: string } {
  const name = gameOf(games, game).title;
  const host = seats.find((seat) => seat.isHost && seat.name !== '')?.name;
  if (phase === 'lobby')
    return {
      title: host ? `${isolate(host)} invites you to ${name}` : `You are invited to ${name}`,
      description: 'Open the link and take a seat. No account is needed.',
    };
  return {
    title: host ? `${isolate(host)}’s match of ${name}` : `A match of ${name}`,
    description: phase === 'playing' ? 'Watch it live.' : 'Watch the replay.',
  };
}

/** The tags that chat apps unfurl a link with. `root` is the site's address. */
export function previewTags(root: string, match: MatchRecord | null): string {
  const caption = match
    ? captionOf(match)
    : { title: PRODUCT, description: 'Tank games for the kitchen table. Pick one, send a link, and play.' };
  const tags = {
    ...caption,
    site_name: PRODUCT,
    type: 'website',
    image: `${root}/previews/${match?.game ?? 'games'}.jpg`,
  };
  return Object.entries(tags)
    .map(([name, content]) => `<meta property="og:${name}" content="${escapeHtml(content)}" />`)
    .join('');
}
