import { tauntIn, type ChatLine } from '@tabletop-tanks/shared/protocol/chat';
import { mutedAuthors, mutesAllChat, mutesTaunts } from '../../../data/storage/preferences';
import { t } from '../../../text';
import { personName } from '../../../text/names';

export function speakerName({ name, author }: Pick<ChatLine, 'name' | 'author'>): string {
  return name ? personName(name) : t('spectator', { id: author.slice(0, 4) });
}

export function lineText({ text = '', emote }: ChatLine): string {
  return emote ? t(`emote-${emote}`) : text;
}

export function isMuted({ author, emote }: Pick<ChatLine, 'author' | 'emote'>, ownId: string): boolean {
  const isMutedTaunt = mutesTaunts.value && tauntIn({ emote }) !== undefined;
  return (
    author !== ownId && (mutesAllChat.value || isMutedTaunt || mutedAuthors.items.value.includes(author))
  );
}

/** The chat shows these refusals itself, since it may cover the toasts. */
export function isAboutChat<Refusal extends { readonly request: string }>(
  refusal: Refusal | null,
): refusal is Refusal & { readonly request: 'say' | 'emote' } {
  return refusal?.request === 'say' || refusal?.request === 'emote';
}
