// Where each cell is in its table, and whether the document holds all of a table or list.

const numberIn = (element, name) => parseInt(attr(element, name));

/** For each grid, how many of its numbered rows are headers. A window onto it may later show neither them nor its first row. */
const headings = new WeakMap();

function rowsIn(node) {
  return node.children.flatMap(child => child.role === 'ROW' ? [child] : child.role === 'TABLE' ? [] : rowsIn(child));
}

const cellsIn = row => row.children.filter(cell => ITEMS.has(cell.role));

function numberCells(grid) {
  const rows = rowsIn(grid);
  const firstOfBody = rows.findIndex(row => !cellsIn(row).some(cell => cell.role === 'COLUMN_HEADER'));
  const headers = firstOfBody < 0 ? rows.length : firstOfBody;
  const declared = rows.map(row => numberIn(row.element, 'aria-rowindex') || numberIn((cellsIn(row)[0] ?? row).element, 'aria-rowindex'));
  const known = headings.get(grid.element) ?? { count: 0, least: Infinity };
  known.count = Math.max(known.count, headers);
  known.least = declared.slice(headers).reduce((least, index) => index < least ? index : least, known.least);
  headings.set(grid.element, known);
  const skipped = 1 + Math.min(known.count, known.least - 1);
  // Numbers that put two cells in one place are no use.
  if (!placeCells(rows, headers, declared.map(index => index - skipped))) placeCells(rows, headers, null);
}

/** Says whether each cell of the body got a place of its own. With no `declared` rows, it goes by order alone. */
function placeCells(rows, headers, declared) {
  const spanned = [];
  const taken = new Set();
  let index = -1;
  let distinct = true;
  rows.forEach((row, position) => {
    if (position >= headers) index = declared?.[position] >= 0 ? declared[position] : index + 1;
    let column = 0;
    for (const cell of cellsIn(row)) {
      while (spanned[column] > position) column++;
      const said = declared && numberIn(cell.element, 'aria-colindex');
      if (said > 0) column = said - 1;
      const down = rowSpanOf(cell.element, rows, position);
      const across = clamp(numberIn(cell.element, 'aria-colspan') || cell.element.colSpan || 1, 1, 1000);
      cell.cell = [index, column, down, across];
      if (index >= 0) distinct &&= taken.size < taken.add(`${index} ${column}`).size;
      for (let left = across; left > 0; left--) spanned[column++] = position + down;
    }
  });
  return distinct;
}

/** A span ends with its group of rows, and 0 means all of them. */
function rowSpanOf(cell, rows, position) {
  if (cell.rowSpan === undefined) return Math.max(1, numberIn(cell, 'aria-rowspan') || 1);
  let span = 1;
  while (span !== cell.rowSpan && rows[position + span]?.element.parentElement === rows[position].element.parentElement) span++;
  return span;
}

/** Whether a table or list has rows or columns that the document lacks, by its own count or by the room left for them. */
function holdsMore(node) {
  if (node.role === 'SCROLL_AREA' && node.children.length > 2 && isWindowOnto(node.element)) {
    return leavesRoom(node.children.filter(item => item.rect), 'top', 'bottom', node.element.scrollHeight, node.element.clientHeight);
  }
  if (node.role !== 'TABLE' && node.role !== 'LIST') return false;
  const items = node.role === 'TABLE' ? rowsIn(node) : node.children.filter(item => item.rect);
  if (!items.length) return numberIn(node.element, 'aria-rowcount') > 1;
  const exceeds = (count, held) => count === -1 || count > held;
  const columns = new Set();
  for (const row of items) for (const { cell } of row.children) for (let i = 0; i < cell?.[3]; i++) columns.add(cell[1] + i);
  if (exceeds(numberIn(node.element, 'aria-rowcount'), items.length) || exceeds(numberIn(items[0].element, 'aria-setsize'), items.length)
      || exceeds(numberIn(node.element, 'aria-colcount'), columns.size)) return true;
  const filled = items.filter(item => some([item], part => part.name || part.actions));
  const pane = filled.length > 0 && paneOf(filled.at(-1), node);
  if (!pane) return false;
  const cells = cellsIn(filled.at(-1));
  return leavesRoom(filled, 'top', 'bottom', pane.scrollHeight, pane.clientHeight)
    || (cells.length > 1 && leavesRoom(cells, 'left', 'right', pane.scrollWidth, pane.clientWidth));
}

/** The element that scrolls the items of `holder`, and nothing else. */
function paneOf(item, holder) {
  let outside = false;
  for (let up = item.parent; up?.parent && (!outside || up.children.length === 1); up = up.parent) {
    if (up.actions & Operation.SCROLL) return up.element;
    outside ||= up === holder;
  }
  return null;
}

/** Whether a stretch of the scrolled extent has nothing in it, and would take several more items. */
function leavesRoom(items, start, end, extent, shown) {
  if (extent <= shown + 1) return false;
  const rects = items.map(item => item.rect).sort((a, b) => a[start] - b[start]);
  const usual = rects.reduce((sum, rect) => sum + rect[end] - rect[start], 0) / rects.length;
  const gaps = rects.slice(1).map((rect, i) => rect[start] - rects[i][end]);
  return [extent - (rects.at(-1)[end] - rects[0][start]), ...gaps].some(gap => gap > Math.max(2.5 * usual, 80));
}
