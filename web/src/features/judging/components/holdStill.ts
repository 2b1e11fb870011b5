/**
 * A ref that stops a slipping thumb from dragging the page, and so from pulling it to refresh.
 * `overscroll-behavior` is not enough: Safari 15 lacks it, and later ones ignore it where nothing
 * scrolls. In a window too short for the element, it has to be dragged.
 */
export function holdStill(element: HTMLElement | null) {
  const frame = element?.parentElement;
  if (!frame) return;
  const observer = new ResizeObserver(() => {
    element.style.touchAction = frame.scrollHeight > frame.clientHeight ? '' : 'pinch-zoom';
  });
  observer.observe(frame);
  observer.observe(element);
  return () => observer.disconnect();
}
