/**
 * A browser's page translator replaces our text nodes, so Preact would keep updating detached ones. This puts
 * each original back, emptied, and removes its translation as soon as Preact changes or removes it.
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
    // The translator removed its node, so restore our text.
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
    // Ignore the mutations made above.
    observer.takeRecords();
  });
  observer.observe(document.body, { subtree: true, childList: true, characterData: true });
}
