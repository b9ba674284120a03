/**
 * When the focused control is removed or disabled, browsers reset focus to the top of the page. This moves it
 * to the nearest remaining ancestor with `tabindex="-1"`, so that Tab continues from there.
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
