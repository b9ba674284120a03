// Stands in for container queries, which television browsers lack. Their polyfill breaks our security policy.

const NARROW_RATIO = 1.2;
const LOW_EMS = 22;

function describeSize(element: HTMLElement, { width, height }: DOMRectReadOnly): void {
  const units = { cqw: width, cqh: height, cqmin: Math.min(width, height) };
  for (const [unit, pixels] of Object.entries(units))
    element.style.setProperty(`--${unit}`, `${pixels / 100}px`);
  element.dataset.shape = [
    width < height && 'tall',
    width < NARROW_RATIO * height && 'narrow',
    height < LOW_EMS * parseFloat(getComputedStyle(element).fontSize) && 'low',
  ]
    .filter(Boolean)
    .join(' ');
}

/**
 * A `ref` for an element with `contain: size`. It keeps `--cqw`, `--cqh` and `--cqmin` at a hundredth of the element's
 * size, and lists in `data-shape` whether it is `tall`, `narrow` and `low`.
 */
export function asContainer(element: HTMLElement | null): void {
  if (!element) return;
  // Returning a clean-up would not do: Preact keeps one for each function, so each new container would stop the last.
  const observer = new ResizeObserver((entries) => {
    if (!element.isConnected) return observer.disconnect();
    for (const { contentRect } of entries) describeSize(element, contentRect);
  });
  observer.observe(element);
}
