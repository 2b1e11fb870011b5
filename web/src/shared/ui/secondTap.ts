/** A doubled tap follows the first within this time, and this near it. */
const DOUBLED_MS = 400;
const DOUBLED_PX = 48;

const CONTROL = 'button, a, summary, label, [role="button"]';

type Box = Pick<DOMRect, 'left' | 'top' | 'right' | 'bottom'>;

/** Where a doubled tap would land: within the control, so that its neighbors are never covered. */
export function underFinger(control: Box, x: number, y: number) {
  const left = Math.max(control.left, x - DOUBLED_PX);
  const top = Math.max(control.top, y - DOUBLED_PX);
  const width = Math.min(control.right, x + DOUBLED_PX) - left;
  const height = Math.min(control.bottom, y + DOUBLED_PX) - top;
  return { left: `${left}px`, top: `${top}px`, width: `${width}px`, height: `${height}px` };
}

const meaningOf = (control: Element) =>
  ['aria-label', 'aria-pressed'].map((name) => control.getAttribute(name)).join() +
  control.textContent;

/** Covers the tapped spot as soon as it means something else. Returns the way to stop. */
function watchSpot(control: Element, x: number, y: number, shield: HTMLElement): () => void {
  const meaning = meaningOf(control);
  const spot = underFinger(control.getBoundingClientRect(), x, y);
  Object.assign(shield.style, spot);
  const observer = new MutationObserver(() => {
    const there = document.elementFromPoint(x, y);
    if (there === shield || (control.contains(there) && meaningOf(control) === meaning)) return;
    // Whatever is outside an open dialog lets taps through.
    const top = [...document.querySelectorAll('dialog[open]')].pop() ?? document.body;
    if (shield.parentNode !== top) top.append(shield);
  });
  const everything = { subtree: true, childList: true, attributes: true, characterData: true };
  observer.observe(document.body, everything);
  const timer = setTimeout(stop, DOUBLED_MS);
  function stop(): void {
    clearTimeout(timer);
    observer.disconnect();
    shield.remove();
  }
  return stop;
}

/**
 * Keeps a doubled tap off whatever the first put under the finger: the next row, a dialog, or the
 * same button with the opposite meaning. Other controls, and one that has not changed, take taps
 * as fast as they come.
 */
export function guardSecondTaps(): void {
  const shield = document.createElement('div');
  Object.assign(shield.style, { position: 'fixed', zIndex: 1000, touchAction: 'manipulation' });
  // The focus stays where it is. With a handler, a phone does not pass the tap to a control nearby.
  shield.onmousedown = shield.onclick = (event: MouseEvent) => {
    event.preventDefault();
    event.stopPropagation();
  };
  let stop: (() => void) | undefined;

  function tapped({ target, detail, clientX, clientY }: MouseEvent): void {
    const control = target instanceof Element && target.closest(CONTROL);
    // A key's click has no count.
    if (!control || detail === 0) return;
    stop?.();
    stop = watchSpot(control, clientX, clientY, shield);
  }
  addEventListener('click', tapped, { capture: true });
}
