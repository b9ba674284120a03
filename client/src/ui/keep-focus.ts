/**
 * When the focused control goes or is disabled, browsers drop the focus to the top of the page. This hands it to the
 * nearest part that is still there and has `tabindex="-1"`, so that Tab carries on from the same place.
 */
export function keepFocus(): void {
  let trail: HTMLElement[] = [];
  document.addEventListener(
    'focusin',
    (event) => (trail = event.composedPath().filter((node) => node instanceof HTMLElement)),
  );
  const mend = (): void => {
    const [last, ...parents] = trail;
    if (!last || (last.isConnected && !last.matches(':disabled'))) return;
    const refuge = parents.find(
      (parent) => parent.isConnected && parent.matches('[tabindex="-1"], dialog[open]'),
    );
    if ([document.body, last].includes(document.activeElement as HTMLElement))
      (refuge ?? document.querySelector('main'))?.focus({ preventScroll: true });
  };
  new MutationObserver(mend).observe(document.body, {
    subtree: true,
    childList: true,
    attributeFilter: ['disabled'],
  });
}
