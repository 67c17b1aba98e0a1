// Scrolling, and the wait for a windowed grid to draw what has come into view.

const ROWS_AWAITED_MS = 5000;
/** With no timer or request open, a gap is given this long to fill. */
const GAP_AWAITED_MS = 1000;
const AXES = {
  across: { start: 'left', end: 'right', moves: box => box.scrollWidth > box.clientWidth + 1 },
  down: { start: 'top', end: 'bottom', moves: box => box.scrollHeight > box.clientHeight + 1 },
};

const nodesUnder = node => [node, ...node.children.flatMap(nodesUnder)];
const nodesOver = node => node.parent ? [node.parent, ...nodesOver(node.parent)] : [];

async function scrollPage(id, across, down) {
  const target = byId.get(id);
  if (!target?.element.isConnected) return { problem: 'stale' };
  const axis = across ? AXES.across : AXES.down;
  const pane = paneAlong(axis, target);
  const box = pane.element;
  const windowed = [...nodesUnder(pane), ...nodesOver(pane)].find(holdsMore);
  const before = windowed && new Set(itemsAlong(axis, windowed).map(item => visibleText([item])));
  const from = [box.scrollLeft, box.scrollTop].join();
  box.scrollBy({ left: across * box.clientWidth * .85, top: down * box.clientHeight * .85, behavior: 'instant' });
  changed();
  if (from === [box.scrollLeft, box.scrollTop].join()) return { done: true };
  await drawn();
  return { done: true, undrawn: Boolean(windowed) && !await itemsDrawn(windowed.id, box, axis, before) };
}

/** A grid often scrolls across in one element and down in another. */
function paneAlong(axis, target) {
  const grid = [target, ...nodesOver(target)].find(node => node.role === 'TABLE') ?? (target.children.length === 1 && target.children[0].role === 'TABLE' && target);
  const near = grid ? [...nodesUnder(grid), ...grid.parent?.children.length === 1 ? [grid.parent] : []] : [];
  return [target, ...near].find(node => node.actions & Operation.SCROLL && axis.moves(node.element)) ?? target;
}

function itemsAlong(axis, holder) {
  const rows = (holder.role === 'TABLE' ? rowsIn(holder) : holder.children).filter(row => row.rect && visibleText([row]));
  return axis === AXES.across && holder.role === 'TABLE' && rows.length ? cellsIn(rows.at(-1)) : rows;
}

async function itemsDrawn(id, box, axis, before) {
  for (const began = performance.now(); performance.now() - began < ROWS_AWAITED_MS; await drawn()) {
    noteMutations(observer.takeRecords());
    if (dirty) refresh();
    const holder = byId.get(id);
    if (!holder) return true;
    const items = itemsAlong(axis, holder);
    const fresh = items.map(item => visibleText([item])).filter(text => !before.has(text));
    const isFull = fillsView(items, box, axis) && !some([holder], node => node.role === 'PROGRESS_BAR' && node.value === null);
    // Rows that all say the same stand in for those to come.
    if (isFull && new Set(fresh).size > 1) return true;
    if (workState === 'idle' && (isFull || performance.now() - began > GAP_AWAITED_MS)) return true;
  }
  return false;
}

/** Whether there is no room for another item in the part of the list that is in view. */
function fillsView(items, box, { start, end }) {
  const view = box === document.scrollingElement ? viewport() : box.getBoundingClientRect();
  const rects = items.map(item => item.rect).sort((a, b) => a[start] - b[start]);
  const room = 1.5 * Math.max(16, ...rects.slice(0, 50).map(rect => rect[end] - rect[start]));
  let reached = view[start];
  for (const rect of rects) {
    if (rect[start] - reached > room) break;
    reached = Math.max(reached, rect[end]);
  }
  return view[end] - reached <= room;
}
