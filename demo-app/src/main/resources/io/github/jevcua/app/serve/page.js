// Text from apps goes into the page only through textContent.
const $ = (id) => document.getElementById(id);
const lines = (id) => $(id).value.split('\n').filter((line) => line.trim());
const words = (constant) => constant.toLowerCase().replaceAll('_', ' ');

// The token leaves the address bar, so that it is in no bookmark or screenshot.
if (location.hash) sessionStorage.token = location.hash.slice(1);
history.replaceState(null, '', '/');

const shown = { elements: [], at: -1, picture: null, question: null, trace: null };

async function api(method, path, body) {
  const reply = await fetch(`/api/${path}`, {
    method,
    headers: { Authorization: `Bearer ${sessionStorage.token}` },
    body: body && JSON.stringify(body),
  });
  if (!reply.ok) throw new Error((await reply.json()).error);
  return reply;
}

const json = async (...request) => (await api(...request)).json();

function complain(message) {
  $('error').textContent = message;
  $('error').hidden = !message;
}

function on(id, event, work) {
  $(id).addEventListener(event, async (happening) => {
    try {
      if (event !== 'keydown') complain('');
      await work(happening);
    } catch (error) {
      complain(error.message);
    }
  });
}

function node(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

const entries = {
  started: (event) => [event.subtask.goal],
  decided: (event) => [
    node('span', 'muted', event.step),
    node('span', 'operation', event.operation),
    node('span', '', event.subject),
    Object.assign(node('meter', ''), { value: event.confidence, low: 0.4, high: 0.7, optimum: 1 }),
    node('span', 'muted', event.confidence.toFixed(2)),
    node('span', 'muted more', [`${event.latency_ms} ms`]
      .concat(event.candidates.slice(1, 3).map((other) => `over ${other.label} ${other.probability.toFixed(2)}`)).join(', ')),
  ],
  handled: (event) => [node('span', 'operation', event.action)],
  finished: ({ result }) => [
    node('span', result.status === 'SUBTASK_COMPLETE' ? 'good' : 'bad', `${result.status}, ${result.actions_taken} actions`),
    node('span', '', result.reason),
    ...result.evidence.map((proof) => node('span', 'muted', `${proof.criterion}: ${proof.element ?? ''} ${proof.detail}`)),
  ],
};

function log({ type, event }) {
  shown.trace = event.trace_id;
  $('trace').disabled = $('trace-page').disabled = false;
  if (entries[type]) $('log').appendChild(node('li', type, ...entries[type](event))).scrollIntoView({ block: 'nearest' });
  if ($('log').children.length > 500) $('log').firstChild.remove();
}

// A question's buttons wait, and wait again after each press, so that a click meant for the last one answers nothing.
const READING_MS = 1000;
let arming;

function holdAnswers() {
  clearTimeout(arming);
  const disable = (held) => ['approve', 'decline'].forEach((id) => $(id).setAttribute('aria-disabled', held));
  disable(true);
  arming = setTimeout(() => disable(false), READING_MS);
}

function showQuestion(question) {
  $('question').hidden = !question;
  if (question?.id === shown.question) return;
  shown.question = question?.id;
  if (!question) return;
  const { action, application, window, reason, stakes } = question.request;
  $('question-action').textContent = action;
  $('question-reason').textContent = `In ${application}${window && `, window “${window}”`}. It needs approval as ${reason}.`;
  $('question-stakes').replaceChildren(...stakes.map((line) => node('li', '', line)));
  holdAnswers();
  // Not a button, which a held Enter would press.
  $('question').focus();
}

function answer(choice) {
  const isHeld = $(choice).getAttribute('aria-disabled') === 'true';
  holdAnswers();
  return isHeld ? undefined : api('POST', `${choice}/${shown.question}`);
}

function showStatus(status) {
  const active = status.phase === 'ACTIVE';
  const stopped = status.phase === 'STOPPED';
  const busy = status.running ? 'running' : 'idle';
  $('phase').textContent = status.question ? 'waiting for you' : active ? busy : words(status.phase);
  $('phase').className = `pill ${stopped ? 'bad' : active && !status.question ? 'good' : 'warn'}`;
  $('decider').textContent = `decider: ${status.decider}`;
  $('pause').disabled = !active;
  $('take-over').disabled = stopped || status.phase === 'TAKEN_OVER';
  $('resume').disabled = active || stopped;
  $('stop').disabled = stopped;
  $('run').disabled = $('open').disabled = status.running;
  showQuestion(status.question);
  status.events.forEach(log);
}

function showElements(window) {
  const depths = new Map();
  shown.elements = window.elements.filter((element) => !element.states.includes('OFFSCREEN'));
  $('title').textContent = window.window || 'The window has closed';
  $('elements').replaceChildren(...shown.elements.map((element, index) => {
    depths.set(element.id, (depths.get(element.parent) ?? -1) + 1);
    const row = node('li', '', node('span', 'muted', words(element.role)), node('span', '', element.name),
      node('span', 'good', element.value ?? ''), node('span', 'warn', element.states.map(words).join(', ')));
    row.style.paddingLeft = `${6 + 14 * depths.get(element.id)}px`;
    row.addEventListener('click', () => select(index));
    return Object.assign(row, { id: `element-${index}`, role: 'option' });
  }));
  select(-1);
}

function select(index) {
  $(`element-${shown.at}`)?.removeAttribute('aria-selected');
  shown.at = Math.min(index, shown.elements.length - 1);
  $(`element-${shown.at}`)?.setAttribute('aria-selected', 'true');
  $(`element-${shown.at}`)?.scrollIntoView({ block: 'nearest' });
  $('elements').setAttribute('aria-activedescendant', `element-${shown.at}`);
  const area = shown.elements[shown.at]?.bounds;
  const whole = shown.picture;
  $('marker').hidden = !area || !whole;
  if (area && whole) {
    Object.assign($('marker').style, {
      left: `${(100 * (area.x - whole.x)) / whole.width}%`,
      top: `${(100 * (area.y - whole.y)) / whole.height}%`,
      width: `${(100 * area.width) / whole.width}%`,
      height: `${(100 * area.height) / whole.height}%`,
    });
  }
}

async function look(window) {
  showElements(window ?? await json('GET', 'window'));
  const picture = await json('GET', 'screenshot');
  shown.picture = picture.bounds;
  $('picture').src = `data:image/png;base64,${picture.png}`;
  $('frame').hidden = false;
}

function inputs() {
  return lines('inputs').map((line, index) => {
    const at = line.indexOf('=');
    if (at < 1) throw new Error(`Input ${index + 1} is not name=value.`);
    return { name: line.slice(0, at), value: line.slice(at + 1) };
  });
}

async function download(route, extension) {
  const href = URL.createObjectURL(await (await api('GET', `${route}/${shown.trace}`)).blob());
  Object.assign(node('a', ''), { href, download: `trace-${shown.trace}.${extension}` }).click();
}

for (const control of ['pause', 'take-over', 'resume', 'stop']) on(control, 'click', () => api('POST', control));
for (const choice of ['approve', 'decline']) on(choice, 'click', () => answer(choice));
// A tab in the background runs its timers, and the click that brings it forward has read nothing.
document.addEventListener('visibilitychange', holdAnswers);
on('trace', 'click', () => download('trace', 'json'));
on('trace-page', 'click', () => download('trace-page', 'html'));
on('refresh', 'click', () => look());
on('open', 'click', async () => look(await json('POST', 'open', { app: $('app').value })));
on('subtask', 'submit', (submission) => {
  submission.preventDefault();
  return api('POST', 'run', { app: $('app').value, goal: $('goal').value, verification: lines('verify'), inputs: inputs() });
});
on('elements', 'keydown', async (press) => {
  const to = { ArrowDown: shown.at + 1, ArrowUp: shown.at - 1, PageDown: shown.at + 10, PageUp: shown.at - 10, Home: 0, End: Infinity }[press.key];
  if (to !== undefined) {
    press.preventDefault();
    select(Math.max(0, to));
  } else if (press.key === 'Enter' && shown.at >= 0) {
    await api('POST', 'highlight', { id: shown.elements[shown.at].id });
  }
});

json('GET', 'apps').then(
  (apps) => $('apps').replaceChildren(...apps.map((app) => Object.assign(node('option', ''), { value: app.name }))),
  (error) => complain(error.message));

try {
  for (let seen = 0, hadDesktop = false; ;) {
    const status = await json('GET', `status/${seen}`);
    const hasDesktop = status.running && status.phase === 'ACTIVE' && !status.question;
    const moved = hadDesktop || status.events.length > 0;
    showStatus(status);
    // The window can be looked at only while the run stands aside. It may have closed, which the log tells.
    if (moved && !hasDesktop) look().catch(() => {});
    [seen, hadDesktop] = [status.version, hasDesktop];
  }
} catch (error) {
  $('phase').textContent = 'disconnected';
  $('phase').className = 'pill bad';
  complain(error instanceof TypeError ? 'The server has gone. Start `jev serve` again, and open the address that it prints.' : error.message);
}
