// The tree as last read, kept current from the page's events, and sent as differences.

/** Style sheets that a script edits, and shadow roots that come late, announce nothing. */
const TRUSTED_FOR_MS = 1000;
const ROOT = 0;
const DETACHED = -1;
const SIGNALS = 'input change focusin focusout scroll resize toggle load transitionend animationend'.split(' ');

const watched = new WeakSet();
const listening = new WeakSet();
let byId = new Map();
let fields = new Map();
let cut = false;
let dirty = true;
let grown = true;
let walkedAt = 0;
let walkTook = 0;
let announced = false;
let sent = { version: 0, rows: new Map(), order: '' };

const observer = new MutationObserver(noteMutations);

function noteMutations(records) {
  const real = records.filter(record => record.target !== cursorHost && record.addedNodes[0] !== cursorHost);
  for (const { target, attributeName, oldValue, addedNodes } of real) {
    if (attributeName === 'type' && oldValue === 'password') passwords.add(target);
    grown ||= Array.prototype.some.call(addedNodes, added => added.nodeType === Node.ELEMENT_NODE);
  }
  if (real.length && action) action.mutated = true;
  if (real.length) changed();
}

/** The first change of a burst is announced at once, and the rest a few times a frame. */
function changed() {
  dirty = true;
  sampleSoon();
  if (announced) return void (announced = 'again');
  announced = true;
  globalThis.jevChanged?.('');
  setTimeout(() => {
    const again = announced === 'again';
    announced = false;
    if (again) globalThis.jevChanged?.('');
  }, 5);
}

function watch(root) {
  if (watched.has(root)) return;
  watched.add(root);
  observer.observe(root, { subtree: true, childList: true, attributes: true, attributeOldValue: true, characterData: true });
  const target = root === document ? window : root;
  for (const type of SIGNALS) target.addEventListener(type, changed, { capture: true, passive: true });
  watchValidation(target);
  // A click's handler may set a field's value, which raises no event.
  target.addEventListener('click', () => setTimeout(() => hasFieldChanged() && changed()), { capture: true, passive: true });
  target.addEventListener('pointerover', () => dirty = true, { capture: true, passive: true });
}

function isCurrent() {
  noteMutations(observer.takeRecords());
  if (dirty || performance.now() - walkedAt > TRUSTED_FOR_MS) return false;
  return !hasFieldChanged();
}

function hasFieldChanged() {
  for (const [field, state] of fields) if (fieldState(field) !== state) return true;
  return false;
}

function refresh() {
  watch(document);
  const began = performance.now();
  const isFirstWalk = !byId.size;
  const walk = new Walk();
  const page = document.scrollingElement ?? document.documentElement;
  const root = { ...newNode(document, 'DOCUMENT', null), id: ROOT, element: page, name: tidy(document.title) };
  if (page) root.children = walk.document();
  if (page?.scrollHeight > innerHeight + 1 || page?.scrollWidth > innerWidth + 1) root.actions = Operation.SCROLL;
  dropCoveredTexts(root, walk.overlays);
  byId = new Map();
  const index = (node, parent) => {
    node.parent = parent;
    byId.set(node.id, node);
    for (const child of node.children) index(child, node);
  };
  index(root, null);
  noteCodeBoxes(byId.values());
  walk.hoverHosts.mark(byId.values());
  withdrawCovered(byId.values(), walk.overlays);
  addHints(Array.from(byId.values()), walk.regions);
  ({ fields, cut, suspects } = walk);
  noteFields(isFirstWalk);
  noteMessages();
  dirty = false;
  walkedAt = performance.now();
  walkTook = walkedAt - began;
}

/** Bounds are the document's, so that scrolling changes few rows. A pop-up list stays in reach of a modal as a root. */
function rowsOfTree() {
  const rows = new Map();
  const [left, top] = [scrollX, scrollY];
  let modal = null;
  for (const node of byId.values()) {
    if (node.states & State.MODAL) modal = node;
    const isPopup = modal && (node.role === 'LIST' || node.role === 'MENU') && node.around?.floating
      && /listbox|menu/.test(attr(node.element, 'role') ?? '') && !isInside(node.element, modal.element);
    const { rect } = node;
    rows.set(node.id, JSON.stringify([
      node.id, node.parent && !isPopup ? node.parent.id : DETACHED, node.role, node.name, node.description, node.value,
      node.states, node.actions, rect && [rect.left + left, rect.top + top, rect.width, rect.height].map(Math.round),
      node.range, node.cell, Boolean(node.covered), node.hints,
    ]));
  }
  return rows;
}

/** JSON of what differs from `version`, or of everything if that is not the one last sent. */
function read(version, afresh) {
  if (afresh || !isCurrent()) refresh();
  const before = version === sent.version ? sent : { rows: new Map(), order: '' };
  const rows = before.byId === byId ? before.rows : rowsOfTree();
  const order = rows === before.rows ? before.order : Array.from(rows.keys()).join();
  const differing = [];
  if (rows !== before.rows) for (const [id, row] of rows) if (before.rows.get(id) !== row) differing.push(row);
  sent = { version: sent.version + 1, rows, order, byId };
  const facts = JSON.stringify({
    version: sent.version, view: [scrollX, scrollY, innerWidth, innerHeight].map(Math.round), url: location.href, cut, grown,
    suspects: suspects.length > 0, origin, language: tidy(document.documentElement?.lang),
  });
  grown = false;
  return `${facts.slice(0, -1)},"rows":[${differing}]${order === before.order ? '' : `,"order":[${order}]`}}`;
}
