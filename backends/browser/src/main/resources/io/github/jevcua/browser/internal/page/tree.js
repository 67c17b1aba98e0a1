// The tree as last read, kept current from the page's events, and sent as differences.

/** Style sheets that a script edits, and shadow roots that come late, announce nothing. */
const TRUSTED_FOR_MS = 1000;
const ROOT = 0;
const DETACHED = -1;
const SIGNALS = 'scroll resize load'.split(' ');
const SIGNALS_OF_AN_ELEMENT = 'input change focusin focusout toggle transitionend animationend'.split(' ');

const watched = new WeakSet();
const listening = new WeakSet();
let byId = new Map();
let fields = [];
let cut = false;
let dirty = true;
let grown = true;
/** When the whole document was last walked, and how long that took. */
let walkedAt = 0;
let walkTook = 0;
let walkedAtScroll = '';
let announced = false;
let sent = { version: 0, rows: new Map(), order: '' };

const observer = new MutationObserver(noteMutations);

function noteMutations(records) {
  const real = records.filter(record => record.target !== cursorHost && record.addedNodes[0] !== cursorHost);
  for (const { target, attributeName, oldValue, addedNodes } of real) {
    if (attributeName === 'type' && oldValue === 'password') passwords.add(target);
    grown ||= Array.prototype.some.call(addedNodes, added => added.nodeType === ELEMENT_NODE);
  }
  if (real.length && action) action.mutated = true;
  if (real.length > MOST_TOUCHES) touchAll();
  else real.forEach(touchByMutation);
  if (real.length) announce();
}

function changed() {
  touchAll();
  announce();
}

/** The first change of a burst is announced at once, and the rest a few times a frame. */
function announce() {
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
  const on = (type, step) => target.addEventListener(type, step, { capture: true, passive: true });
  for (const type of SIGNALS) on(type, changed);
  for (const type of SIGNALS_OF_AN_ELEMENT) on(type, event => (touchState(event.composedPath()[0]), announce()));
  watchValidation(target);
  // A click's handler may set a field's value, which raises no event.
  on('click', () => setTimeout(() => hasFieldChanged() && announce()));
  for (const type of ['pointerover', 'pointerout']) on(type, event => touchByPointer(event, event.composedPath()[0]));
}

function isCurrent() {
  noteMutations(observer.takeRecords());
  return !dirty && isTrusted() && !hasFieldChanged();
}

/** A page that is slow to walk is not walked whole more than a tenth of the time. */
const isTrusted = () => performance.now() - walkedAt <= Math.max(TRUSTED_FOR_MS, 10 * walkTook) && walkedAtScroll === `${scrollX} ${scrollY}`;

function hasFieldChanged() {
  for (const [field, state] of fields) if (fieldState(field) !== state) return true;
  return false;
}

function refresh() {
  watch(document);
  const began = performance.now();
  noteMutations(observer.takeRecords());
  if (!isTrusted()) touchAll();
  const isWhole = touches === Infinity;
  restoreCovered();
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
  addHints(Array.from(byId.values()), new Set(walk.regions));
  ({ fields, cut, suspects } = walk);
  noteFields(isFirstWalk);
  noteMessages();
  dirty = false;
  restyled = new Set();
  touches = 0;
  if (isWhole) {
    walkedAt = performance.now();
    walkTook = walkedAt - began;
    walkedAtScroll = `${scrollX} ${scrollY}`;
  }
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
    const { rect, name, states, actions, cell, hints, covered, written } = node;
    const parent = node.parent && !isPopup ? node.parent.id : DETACHED;
    // These are all that can differ in a node that was kept.
    if (!written || written.parent !== parent || written.name !== name || written.states !== states || written.actions !== actions
        || written.hints !== hints || written.covered !== covered || (cell !== written.cell && cell?.some((part, i) => part !== written.cell?.[i]))) {
      const row = JSON.stringify([
        node.id, parent, node.role, name, node.description, node.value,
        states, actions, rect && [rect.left + left, rect.top + top, rect.width, rect.height].map(Math.round),
        node.range, cell, Boolean(covered), hints,
      ]);
      node.written = { parent, name, states, actions, cell, hints, covered, row };
    }
    rows.set(node.id, node.written.row);
  }
  return rows;
}

/** JSON of what differs from `version`, or of everything if that is not the one last sent. */
function read(version, afresh) {
  if (afresh) touchAll();
  if (!isCurrent()) refresh();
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
