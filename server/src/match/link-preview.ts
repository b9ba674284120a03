import { leadersOf, type Outcome } from '@tabletop-tanks/shared/engine/ending';
import { gameOf } from '@tabletop-tanks/shared/engine/game-module';
import { games } from '@tabletop-tanks/shared/games';
import type { MatchRecord } from '@tabletop-tanks/shared/match/record';
import { isolate } from '@tabletop-tanks/shared/text/names';
import { capitalize, partition } from 'es-toolkit';
import escapeHtml from 'escape-html';

const PRODUCT = 'Tabletop Tanks';
/** Chat apps cut a long title short. */
const MOST_NAMES = 4;

function resultOf(game: string, seats: MatchRecord['seats'], outcome: Outcome): string {
  const names = seats.map(({ kind, name }, seat) =>
    name ? isolate(name) : kind === 'human' ? `Seat ${seat + 1}` : `${capitalize(kind)} bot`,
  );
  const [leaders, others] = partition([...names.entries()], ([seat]) =>
    leadersOf(outcome).includes(seat),
  ).map((group) =>
    group.length > MOST_NAMES
      ? `${group.length} players`
      : new Intl.ListFormat('en').format(group.map(([, name]) => name)),
  );
  return outcome.result === 'win' ? `${leaders} beat ${others} at ${game}` : `${leaders} drew at ${game}`;
}

function captionOf({ game, phase, seats, outcome, options }: MatchRecord): {
  title: string;
  description: string;
} {
  const name = gameOf(games, game).title;
  if (outcome) return { title: resultOf(name, seats, outcome), description: 'Watch the replay.' };
  const host = seats.find((seat) => seat.isHost && seat.name !== '')?.name;
  const occasion = options.party ? `a ${name} party` : name;
  if (phase === 'lobby')
    return {
      title: host ? `${isolate(host)} invites you to ${occasion}` : `You are invited to ${occasion}`,
      description: 'Open the link and take a seat. No account is needed.',
    };
  return {
    title: host ? `${isolate(host)}’s match of ${name}` : `A match of ${name}`,
    description: 'Watch it live.',
  };
}

/** Open Graph tags, from which chat apps build a link's preview. `root` is the site's address. */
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
