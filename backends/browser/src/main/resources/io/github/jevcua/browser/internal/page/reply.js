// The page's answer to the last action. It is sent as it comes, since the document may be gone by the next look.

/** How long after an action, or after the work that it started, messages are looked for between looks. */
const WATCHED_FOR_MS = 12000;
const LONGEST_PASSING_TEXT = 300;
const MOST_PASSING_TEXTS = 10;

let action = null;
/** `waiting` for a timer or a request; `finishing` if only for timers too short to be a delay. */
let workState = 'idle';
let sampling = 0;
let lastShown = { tree: null, found: null };

const sendNews = news => globalThis.jevChanged?.(JSON.stringify({ ...news, action: action?.number }));

addEventListener(`${CHANNEL}-news`, ({ detail }) => {
  const news = JSON.parse(detail);
  if (news.closedRootIn) return closedRootMade(news.closedRootIn);
  if (news.state) {
    noteOpenWork(news);
    if (!action || news.state === workState) return;
    workState = news.state;
    action.watchedUntil = performance.now() + WATCHED_FOR_MS;
  }
  sendNews(news);
});

/** `arrived` is for a document that the action led to: its messages are the answer, and its requests are its own. */
function actionBegins(number, arrived) {
  if (!arrived && !isCurrent()) refresh();
  if (refusedFields) changed();
  refusedFields = null;
  workState = 'idle';
  if (!arrived) restBegins();
  action = {
    number, arrived, before: byId, old: new Set(Array.from(shownMessages().values(), ({ identity }) => identity)), shown: new Map(),
    watchedUntil: performance.now() + WATCHED_FOR_MS,
  };
  if (arrived) sampleSoon();
  else dispatchEvent(new CustomEvent(`${CHANNEL}-action`));
}

/** Reads the page after a change that no look has followed, seldom enough to leave it most of its time. */
function sampleSoon() {
  if (sampling || !action || (workState === 'idle' && performance.now() > action.watchedUntil)) return;
  sampling = setTimeout(() => {
    sampling = 0;
    if (document.readyState === 'loading') sampleSoon();
    else if (dirty) refresh();
  }, clamp(walkTook * 5, 80, 1000));
}

/** Messages and free-standing texts, by what they say. */
function shownMessages() {
  if (lastShown.tree === byId) return lastShown.found;
  const found = new Map();
  const visit = (node, isListed) => {
    const isMessage = node.role === 'ALERT' || node.role === 'STATUS';
    if (isMessage || (!isListed && (node.role === 'TEXT' || node.role === 'HEADING'))) {
      const text = tidy(`${node.name} ${node.value ?? ''} ${visibleText(node.children.filter(child => !isInteractive(child) && child.role !== 'IMAGE'))}`);
      // A text that is drawn again, or that only counts on, is not new. A message in a new element is.
      const identity = isMessage ? `${node.id} ${text}` : text.replace(/\d+/g, '0');
      if (text && (isMessage || text.length <= LONGEST_PASSING_TEXT)) found.set(isMessage ? `${node.role} ${text}` : identity, { node, text, identity, isMessage });
    } else if (!CONTROLS.has(node.role)) {
      for (const child of node.children) visit(child, isListed || node.role === 'ROW');
    }
  };
  if (byId.size) visit(byId.get(ROOT), false);
  lastShown = { tree: byId, found };
  return found;
}

function noteMessages() {
  // What a page says of a text that is half typed is no answer to the whole.
  if (!action || isTyping()) return;
  const now = shownMessages();
  const send = ({ node, text, isMessage }, gone) => sendNews({
    message: { role: isMessage ? node.role : 'TEXT', text, style: node.hints?.[0] ?? '' }, gone,
  });
  const gone = Array.from(action.shown).filter(([key]) => !now.has(key));
  // Many texts that go at once were a view, and no message.
  const wasView = gone.length > MOST_PASSING_TEXTS;
  for (const [key, message] of gone) {
    action.shown.delete(key);
    // A text can also turn into a control, once its listener is known.
    if (message.isMessage || !(wasView || some([byId.get(ROOT)], node => node.name === message.text))) send(message, true);
  }
  const old = new Set();
  for (const [key, message] of now) {
    if (action.old.has(message.identity) || (action.arrived && !message.isMessage)) {
      old.add(message.identity);
    } else if (!action.shown.has(key)) {
      action.shown.set(key, message);
      if (message.isMessage) send(message, false);
    }
  }
  action.old = old;
}
