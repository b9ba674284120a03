import type { ComponentChildren, VNode } from 'preact';
import { ActionRow, PromptLine } from '../../../games/common/scene';

/** Takes the place of the game's own prompt and buttons while play cannot go on as usual. */
export function Interruption({ text, children }: { text: string; children: ComponentChildren }): VNode {
  return (
    <>
      <PromptLine text={text} />
      <ActionRow>{children}</ActionRow>
    </>
  );
}
