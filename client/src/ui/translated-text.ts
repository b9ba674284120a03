/**
 * A browser that translates the page puts nodes of its own in the place of our text, which we would then go on changing
 * unseen. So each such text goes back in, emptied, and its translation is removed as soon as the text changes or goes.
 */
export function keepTranslationsFresh(): void {
  const swaps = new Map<
    Node,
    { readonly text: Text; readonly standIn: ChildNode; readonly original: string }
  >();
  const forget = (node: Node): void => {
    const swap = swaps.get(node);
    if (!swap) return;
    const { text, standIn, original } = swap;
    swaps.delete(text);
    swaps.delete(standIn);
    // The translator has taken its own node away again.
    if (!standIn.parentNode && text.data === '') text.data = original;
    standIn.remove();
  };
  const note = ({
    type,
    target,
    addedNodes,
    removedNodes,
    previousSibling,
    nextSibling,
  }: MutationRecord): void => {
    if (type === 'characterData') return forget(target);
    for (const text of removedNodes) {
      const inserted = [previousSibling, nextSibling].find(
        (node) => node?.nodeName === 'FONT' && !swaps.has(node),
      );
      const standIn = (addedNodes[0] ?? inserted) as ChildNode | null | undefined;
      if (swaps.has(text)) forget(text);
      else if (text instanceof Text && !text.parentNode && standIn?.isConnected) {
        const swap = { text, standIn, original: text.data };
        swaps.set(text, swap).set(standIn, swap);
        text.data = '';
        standIn.before(text);
      }
    }
  };
  const observer = new MutationObserver((records) => {
    records.forEach(note);
    for (const { text } of swaps.values()) if (!text.isConnected) forget(text);
    // These are our own changes.
    observer.takeRecords();
  });
  observer.observe(document.body, { subtree: true, childList: true, characterData: true });
}
