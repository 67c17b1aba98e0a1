// The page's half of an action: checking the target, aiming at it, and making sure that only it gets the input.

const MEANING = State.DISABLED | State.CHECKED | State.MIXED | State.PASSWORD;
const POINTER_EVENTS = 'pointerdown mousedown pointerup mouseup click auxclick dblclick contextmenu'.split(' ');

/** The node that input is on its way to, and what has become of that input. */
let guard = null;

const meaningOf = node => JSON.stringify([node.role, node.name, node.value, node.states & MEANING]);

function rowText(node) {
  while (node && node.role !== 'ROW' && node.role !== 'LIST_ITEM') node = node.parent;
  return node ? visibleText([node]) : '';
}

/** Runs `step` on the node, if it and its row are as they were last sent. */
function withLive(id, step) {
  if (!isCurrent()) refresh();
  const [was, node] = [sent.byId?.get(id), byId.get(id)];
  if (!was || !node || (was !== node && (meaningOf(was) !== meaningOf(node) || rowText(was) !== rowText(node)))) return { problem: 'stale' };
  return node.covered ? { problem: 'covered' } : step(node);
}

function arm(node, kind) {
  guard = { node, kind, verdict: 'unseen', until: performance.now() + 10000 };
}

/** These listeners are the window's first, so no script of the page sees input that is stopped here. */
function intercept(event, kind, isRight) {
  if (!event.isTrusted || guard?.kind !== kind || performance.now() > guard.until) return;
  if (guard.verdict === 'unseen' || (guard.verdict === 'reached' && guard.throughout)) guard.verdict = isRight(guard.node) ? 'reached' : 'missed';
  if (guard.verdict === 'missed') {
    event.preventDefault();
    event.stopImmediatePropagation();
  } else if (event.type === 'contextmenu') {
    // The browser's own menu cannot be seen or closed from here.
    addEventListener('contextmenu', late => late.preventDefault(), { once: true });
  }
}

/** The pointer's arrival can itself relabel a control. */
function keepsItsName(node) {
  noteMutations(observer.takeRecords());
  return node.element.textContent === node.aimedText && attr(node.element, 'aria-label') === node.aimedLabel
    || (refresh(), byId.get(node.id)?.name === node.name);
}

/** An event's path stops short of a closed shadow root. */
function targetOf(event) {
  const [first] = event.composedPath();
  return closedRoots.has(first) ? elementAt(event.clientX, event.clientY) : first;
}

for (const type of POINTER_EVENTS) {
  addEventListener(type, event => intercept(event, 'pointer', node => reaches(targetOf(event), node) && keepsItsName(node)), true);
}
for (const type of ['keydown', 'beforeinput']) {
  addEventListener(type, event => intercept(event, 'keys', node => isInside(deepFocus(), node.element)), true);
}

const scrollTo = element => element.scrollIntoView({ block: 'center', inline: 'center', behavior: 'instant' });

/** A pointer that only rests on something may do so on any part of it, and has no click to guard. */
function aim(id, forceScroll, onlyRests) {
  return withLive(id, node => {
    if (node.element.localName === 'option' && !onlyRests) return choose(node.element);
    const lands = onlyRests ? hit => isInside(hit, node.element) || reaches(hit, node) : reaches;
    let point = forceScroll ? null : clearPoint(node, lands);
    const scrolled = !point;
    if (scrolled) {
      scrollTo(drawnElementOf(node));
      touchAll();
      point = clearPoint(node, lands);
    }
    if (!point) return { problem: 'covered' };
    Object.assign(node, { aimedText: node.element.textContent, aimedLabel: attr(node.element, 'aria-label') });
    if (!onlyRests) arm(node, 'pointer');
    return { ...point, scrolled };
  });
}

/** Where a point of a frame is in this document, if nothing lies over it. */
function through(id, x, y) {
  const frame = byId.get(id)?.element;
  if (!frame?.isConnected) return { problem: 'stale' };
  const box = contentBox(frame);
  const drawn = frame.getBoundingClientRect();
  const point = {
    x: drawn.left + (box.left - drawn.left + x) * drawn.width / frame.offsetWidth,
    y: drawn.top + (box.top - drawn.top + y) * drawn.height / frame.offsetHeight,
  };
  return elementAt(point.x, point.y) === frame ? point : { problem: 'covered' };
}

const isTyping = () => Boolean(guard?.types) && performance.now() < guard.until;

function verdict() {
  if (isTyping()) touchState(guard.node.element);
  const ended = guard;
  guard = null;
  return ended?.verdict ?? 'unseen';
}

function focusOn(id) {
  return withLive(id, node => isInside(deepFocus(), node.element) ? (arm(node, 'keys'), {}) : { problem: 'stale' });
}

/** Input finds a frame by what was last drawn. A hidden page draws nothing. */
const drawn = () => new Promise(done => {
  requestAnimationFrame(() => requestAnimationFrame(() => done(true)));
  setTimeout(done, 200, false);
});
