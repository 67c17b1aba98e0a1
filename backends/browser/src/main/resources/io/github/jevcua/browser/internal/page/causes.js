// Which timers, requests, frames and messages an action started. Only the page's own world can tell, so this alone runs there. It adds no
// global, and speaks to the isolated world by events whose name the page does not know.

const LONGEST_TIMER_MS = 10000;
/** Work of unknown cause that starts this soon after the action, or after something that it started, is the action's. */
const FOLLOWS_MS = 400;
/** The page gets this long to draw an answer, or to start the next thing. */
const TO_GO_ON_MS = 16;
/** A shorter timer only yields, and is no delay. */
const SHORT_MS = 30;
/** The action waits for a timer up to this long... */
const BRIEF_MS = 100;
/** ...and the verdict for one up to this long. A longer one mostly takes a message away again. */
const DUE_MS = 1000;
const MOST_ALIKE = 4;
const MOST_FRAMES = 30;
/** How long an answer is waited for that may never come. */
const LAPSES_MS = { frame: 200, socket: 300, worker: 1000, store: 2000 };
/** How many turns of `await` still belong to the callback that began them. */
const MICROTASKS = 30;
const INPUTS = ['pointerdown', 'mousedown', 'pointerup', 'mouseup', 'click', 'dblclick', 'contextmenu', 'keydown', 'keyup', 'input', 'change', 'submit'];
const HOVERING = /^(pointer|mouse)(move|over|out|enter|leave)$/;

// Taken now, as the page may replace them.
const { apply } = Reflect;
const { stringify } = JSON;
const { then } = Promise.prototype;
const { toString } = Function.prototype;
const { addEventListener: listen, dispatchEvent: dispatch } = EventTarget.prototype;
const { CustomEvent, URL, Request, Proxy } = window;
const [now, later, cancel, soon] = [performance.now.bind(performance), setTimeout.bind(window), clearTimeout.bind(window), queueMicrotask.bind(window)];

const open = new Set();
const timers = new Map();
const frames = new Map();
const exchanges = new WeakMap();
/** How often the page has started each kind of work of its own accord. */
const habits = new Map();
/** The action, and the work of its chain that ended last. Until the first action, the document's loading stands for one. */
let root = { loads: true };
root.root = root;
let last = root;
let running = null;
let followsUntil = now() + FOLLOWS_MS;
let reported = '';
let ending = 0;

const tell = news => apply(dispatch, window, [new CustomEvent(`${CHANNEL}-news`, { detail: stringify(news) })]);
const isOfAction = work => work?.root === root;

function follow(work) {
  last = work;
  followsUntil = now() + FOLLOWS_MS;
}

function causeOf(habit) {
  const { type, target } = window.event ?? {};
  const known = running ?? exchanges.get(target)?.work;
  if (isOfAction(known)) return known;
  if (known) {
    if (habits.size > 500) habits.clear();
    habits.set(habit, (habits.get(habit) ?? 0) + 1);
    return null;
  }
  if (INPUTS.includes(type)) return root;
  return !HOVERING.test(type) && now() < followsUntil && !(habits.get(habit) > 1) ? last : null;
}

/** Work that leads to more of itself is a poll or a ticker. */
function repeats({ kind, detail, telling }, cause) {
  let alike = 0;
  for (let up = cause; up; up = up.cause) {
    if (up.kind === kind && ((telling && up.detail === detail) || ++alike >= (kind === 'frame' ? MOST_FRAMES : MOST_ALIKE))) return true;
  }
  return false;
}

function report() {
  const all = [...open];
  const state = !all.length || root.loads ? 'idle' : all.every(work => work.short) ? 'finishing' : 'waiting';
  const news = { state, brief: all.some(work => work.brief), due: all.some(work => work.due) };
  if (stringify(news) !== reported) tell(news);
  reported = stringify(news);
}

function start(work, mayCount = true) {
  const cause = mayCount && (work.brief || !root.loads) ? causeOf(work.habit) : null;
  if (cause && !repeats(work, cause)) {
    work.cause = cause;
    work.root = root;
    open.add(work);
    // Only what is added is told at once.
    if (!ending || !reported.includes('"brief":true')) report();
  }
  return work;
}

/** What ends may yet start the next thing, so the end is told a moment later. */
function end(work) {
  if (!open.delete(work)) return;
  cancel(ending);
  ending = later(() => {
    ending = 0;
    report();
  }, work.short ? 0 : TO_GO_ON_MS);
}

/** What starts from here to the end of this task comes from `work`. */
function resume(work) {
  if (isOfAction(work)) follow(work);
  running = work;
  let left = MICROTASKS;
  const wait = () => {
    if (running === work) left-- > 0 ? soon(wait) : running = null;
  };
  soon(wait);
}

function answered(work, refusal) {
  if (root.loads) return;
  if (isOfAction(work) || (!refusal && root.refused)) tell({ request: work.detail, refusal });
  if (refusal && isOfAction(work)) root.refused = true;
}

const refusalBy = status => status >= 400 ? `status ${status}` : '';

function startRequest(method, address, body, isBeacon) {
  const url = new URL(address, document.baseURI);
  url.hash = '';
  const kind = `${method} ${url.origin}${url.pathname}`.toUpperCase();
  // A digest tells one call of an API from another, and keeps what was typed in the page.
  let digest = 0;
  const text = url.search + (typeof body === 'string' ? body.slice(0, 2000) : '');
  for (let i = 0; i < text.length; i++) digest = (digest * 31 + text.charCodeAt(i)) | 0;
  const detail = `${kind} ${digest}`;
  const isRead = kind.startsWith('GET ');
  const work = start({ kind, detail, telling: isRead || typeof body === 'string', habit: isRead ? kind : detail, brief: true, due: !isRead && !root.loads }, !isBeacon(url));
  if (!root.loads) tell({ url: url.href, counts: isOfAction(work) });
  return work;
}

/** The page gets a promise that settles alike, so that a rejection which it does not handle is still reported. */
function settling(promise, work, judge) {
  const settle = (value, failed) => {
    resume(work);
    judge?.(value, failed);
    end(work);
    if (failed) throw value;
    return value;
  };
  return apply(then, promise, [value => settle(value, false), error => settle(error, true)]);
}

/** A proxy keeps the function's name and length, and still prints as native code. */
function wrap(owner, name, call) {
  if (typeof owner[name] === 'function') owner[name] = new Proxy(owner[name], { apply: call });
}

/** Arguments that are no good are for the browser to refuse, in its own way. */
function attempt(step) {
  try {
    return step();
  } catch {
    return null;
  }
}

wrap(window, 'setTimeout', (original, self, given) => {
  const [callback, wait, ...rest] = given;
  const work = typeof callback === 'function' && attempt(() => {
    const [kind, delay] = [apply(toString, callback, []), Number(wait) || 0];
    const telling = delay >= 100 && !kind.endsWith('[native code] }');
    return start({ kind, detail: delay, telling, habit: `${delay} ${kind.slice(0, 200)}`, short: delay < SHORT_MS, brief: delay <= BRIEF_MS, due: delay <= DUE_MS }, delay <= LONGEST_TIMER_MS);
  });
  if (!work) return apply(original, self, given);
  const run = function (...values) {
    timers.delete(id);
    resume(work);
    try {
      return apply(callback, this, values);
    } finally {
      end(work);
    }
  };
  const id = apply(original, self, [run, wait, ...rest]);
  if (isOfAction(work)) timers.set(id, work);
  return id;
});

wrap(window, 'setInterval', (original, self, given) => {
  const [callback, ...rest] = given;
  const run = function (...values) {
    resume({});
    return apply(callback, this, values);
  };
  return apply(original, self, typeof callback === 'function' ? [run, ...rest] : given);
});

for (const name of ['clearTimeout', 'clearInterval']) {
  wrap(window, name, (original, self, given) => {
    end(timers.get(given[0]));
    timers.delete(given[0]);
    return apply(original, self, given);
  });
}

wrap(window, 'fetch', (original, self, given) => {
  const work = attempt(() => {
    const [input, options] = given;
    const request = input instanceof Request ? input : { url: input };
    const option = name => options?.[name] ?? request[name];
    const isBeacon = url => option('mode') === 'no-cors' || (option('keepalive') && url.origin !== location.origin);
    return startRequest(option('method') ?? 'GET', request.url, options?.body, isBeacon);
  });
  const promise = apply(original, self, given);
  return work && attempt(() => settling(promise, work, (result, failed) => {
    if (!failed) answered(work, refusalBy(result?.status));
    else if (result?.name === 'TypeError' || result?.name === 'TimeoutError') answered(work, 'network failure');
  })) || (end(work), promise);
});

// A body that is read whole is awaited. One that is read piece by piece is a stream.
for (const name of ['json', 'text', 'blob', 'arrayBuffer']) {
  wrap(Response.prototype, name, (original, self, given) => {
    const promise = apply(original, self, given);
    const work = start({ kind: name, habit: name, brief: true });
    return attempt(() => settling(promise, work)) ?? (end(work), promise);
  });
}

wrap(XMLHttpRequest.prototype, 'open', (original, self, given) => {
  const result = apply(original, self, given);
  // Opened again, it drops its request with no event.
  end(exchanges.get(self)?.work);
  if (!exchanges.has(self)) watchExchange(self);
  exchanges.set(self, { method: given[0], address: given[1], work: exchanges.get(self)?.work });
  return result;
});

function watchExchange(request) {
  const on = (type, step) => apply(listen, request, [type, () => exchanges.get(request).work && step(exchanges.get(request).work)]);
  on('readystatechange', work => request.readyState === 2 && /event-stream|ndjson/.test(request.getResponseHeader('content-type')) && end(work));
  on('load', work => answered(work, refusalBy(request.status)));
  for (const type of ['error', 'timeout']) on(type, work => answered(work, 'network failure'));
  on('loadend', work => {
    // A handler may already have sent the next request with it.
    if (request.readyState === 1) return;
    if (isOfAction(work)) follow(work);
    end(work);
  });
}

wrap(XMLHttpRequest.prototype, 'send', (original, self, given) => {
  const exchange = exchanges.get(self);
  if (exchange && !exchange.sent) {
    exchange.sent = true;
    exchange.work = attempt(() => startRequest(exchange.method, exchange.address, given[0], () => false));
  }
  try {
    return apply(original, self, given);
  } catch (error) {
    if (exchange?.work && error?.name === 'NetworkError') answered(exchange.work, 'network failure');
    end(exchange?.work);
    throw error;
  }
});

/** Work that ends when `finish` is called, or after its kind's time. */
function expect(kind, short) {
  const work = start({ kind, habit: kind, short, brief: true });
  const lapse = isOfAction(work) && later(end, LAPSES_MS[kind], work);
  return Object.assign(work, {
    finish() {
      cancel(lapse);
      resume(work);
      end(work);
    },
  });
}

wrap(window, 'requestAnimationFrame', (original, self, given) => {
  if (typeof given[0] !== 'function') return apply(original, self, given);
  const work = expect('frame', true);
  const id = apply(original, self, [function (time) {
    frames.delete(id);
    work.finish();
    return apply(given[0], this, [time]);
  }]);
  if (isOfAction(work)) frames.set(id, work);
  return id;
});

wrap(window, 'cancelAnimationFrame', (original, self, given) => {
  end(frames.get(given[0]));
  frames.delete(given[0]);
  return apply(original, self, given);
});

// A framework draws in a task that it gets by a message to itself. Ours is posted next, and so arrives after it.
const turns = new MessageChannel();
const postTurn = turns.port1.postMessage.bind(turns.port1);
const awaitingTurn = [];
turns.port2.onmessage = () => end(awaitingTurn.shift());
wrap(MessagePort.prototype, 'postMessage', (original, self, given) => {
  const result = apply(original, self, given);
  const work = start({ kind: 'message', habit: 'message', short: true, brief: true });
  if (isOfAction(work)) postTurn(awaitingTurn.push(work));
  return result;
});

/** Takes the next of these events for the answer to a call. */
function awaitAnswer(owner, name, kind, types, speaker = self => self) {
  wrap(owner ?? {}, name, (original, self, given) => {
    const result = apply(original, self, given);
    const work = expect(kind, false);
    if (isOfAction(work)) types.forEach(type => apply(listen, speaker(self, result), [type, work.finish, { once: true }]));
    return result;
  });
}

awaitAnswer(WebSocket.prototype, 'send', 'socket', ['message']);
awaitAnswer(Worker.prototype, 'postMessage', 'worker', ['message']);
awaitAnswer(window.IDBDatabase?.prototype, 'transaction', 'store', ['complete', 'abort'], (database, transaction) => transaction);

wrap(Element.prototype, 'attachShadow', (original, self, given) => {
  const shadow = apply(original, self, given);
  if (shadow.mode === 'closed') tell({ closedRootIn: self.localName });
  return shadow;
});

// A listener for keys would pass for the page's own, and every text would then be typed key by key.
for (const type of INPUTS.filter(input => !input.startsWith('key'))) apply(listen, window, [type, () => follow(root), { capture: true, passive: true }]);
for (const type of ['DOMContentLoaded', 'load']) apply(listen, window, [type, () => root.loads && follow(root)]);

apply(listen, window, [`${CHANNEL}-action`, () => {
  root = {};
  root.root = root;
  running = null;
  open.clear();
  timers.clear();
  frames.clear();
  cancel(ending);
  ending = 0;
  reported = '';
  follow(root);
}]);
