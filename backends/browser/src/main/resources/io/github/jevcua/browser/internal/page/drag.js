// The page's half of a drag: where it ends, and whether anything came of it.

const LONGEST_DRAG_MS = 10000;

/** Kept from before the drag, as the page may then redraw, or lay a picture of the item over it. */
let dragEnd = null;

addEventListener('drop', event => event.isTrusted && dragEnd && (dragEnd.dropped = true), true);

/** Letting go would also click whatever holds both ends, which the gate has not judged. */
addEventListener('click', event => {
  if (!event.isTrusted || !dragEnd || dragEnd.during !== action || performance.now() > dragEnd.until) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}, true);

function chooseDragEnd(id) {
  return withLive(id, node => {
    dragEnd = { node, dropped: false, during: action, until: performance.now() + LONGEST_DRAG_MS };
    return {};
  });
}

function dragEndPoint(mayScroll) {
  const { node } = dragEnd;
  if (!node.element.isConnected) return { problem: 'stale' };
  const lands = hit => isInside(hit, node.element);
  if (mayScroll) scrollTo(drawnElementOf(node));
  const point = clearPoint(node, mayScroll ? () => true : lands);
  return point ? { ...point, scrolled: mayScroll } : { problem: 'covered' };
}

function dragResult() {
  noteMutations(observer.takeRecords());
  const ended = dragEnd;
  dragEnd = null;
  return { dropped: Boolean(ended?.dropped), changed: Boolean(action?.mutated) || hasFieldChanged() };
}
