// The app's window: its picture and its elements, or why they cannot be shown.
import { $, api, json, node, on, say, words } from './common.js';

const REFRESH_MS = 2000;
const shown = { elements: [], at: -1, bounds: null, look: null };
let looking;
let isWanted = false;
let timer;

function note({ state, elements, picture, problem, at }) {
  if (state === 'NONE') return 'Open an app to see it.';
  if (state === 'CLOSED') return 'The window has closed.';
  if (state === 'UNREADABLE') return `The window cannot be read. ${problem}`;
  if (state === 'IN_USE') {
    const earlier = elements.length ? ` This is how it was at ${new Date(at).toLocaleTimeString()}.` : '';
    return `The run is using the window.${earlier} Pause to see it now.`;
  }
  if (!picture) return `There is no picture. ${problem}`;
  return picture.covered ? 'Another window covers this one. What it covers is shown in black.' : '';
}

function show(look) {
  const { state, picture } = look;
  shown.look = look;
  shown.bounds = picture?.bounds;
  $('title').textContent = look.window || look.application || 'Window';
  say('window-note', note(look));
  $('raise').hidden = state !== 'CURRENT' || picture?.covered === false;
  $('stage').hidden = !picture;
  $('stage').classList.toggle('earlier', state !== 'CURRENT');
  const source = picture ? `data:image/png;base64,${picture.png}` : 'data:,';
  if ($('picture').src !== source) $('picture').src = source;
  showElements(look.elements.filter((element) => !element.states.includes('OFFSCREEN')));
}

function showElements(elements) {
  const chosen = shown.elements[shown.at]?.id;
  if (JSON.stringify(elements) !== JSON.stringify(shown.elements)) {
    const depths = new Map();
    shown.elements = elements;
    $('elements').replaceChildren(...elements.map((element, index) => {
      depths.set(element.id, (depths.get(element.parent) ?? -1) + 1);
      const row = node('li', '', node('span', 'muted', words(element.role)), node('span', '', element.name),
        node('span', 'good', element.value ?? ''), node('span', 'warn', element.states.map(words).join(', ')));
      row.style.paddingLeft = `${6 + 14 * depths.get(element.id)}px`;
      row.addEventListener('click', () => select(index));
      return Object.assign(row, { id: `element-${index}`, role: 'option' });
    }));
  }
  select(elements.findIndex((element) => element.id === chosen));
}

function select(index) {
  $(`element-${shown.at}`)?.removeAttribute('aria-selected');
  shown.at = Math.min(index, shown.elements.length - 1);
  $(`element-${shown.at}`)?.setAttribute('aria-selected', 'true');
  $('elements').setAttribute('aria-activedescendant', `element-${shown.at}`);
  const area = shown.elements[shown.at]?.bounds;
  const whole = shown.bounds;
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

/** One look at a time, so that an old answer never replaces a newer one. A tab that nobody sees takes none. */
async function refresh() {
  isWanted = true;
  if (looking || document.hidden) return;
  clearTimeout(timer);
  [looking, isWanted] = [new AbortController(), false];
  try {
    show(await json('GET', 'look', undefined, looking.signal));
  } catch (error) {
    if (shown.look && !looking.signal.aborted) {
      say('window-note', `This may be out of date. ${error.message}`);
      $('stage').classList.add('earlier');
    }
  }
  looking = undefined;
  timer = setTimeout(refresh, isWanted ? 0 : REFRESH_MS);
}

/** Called at each change of the session, with whether a run now has the desktop. */
export function followWindow(inUse) {
  // A look that began before the run would wait in line behind it.
  if (inUse) looking?.abort();
  refresh();
}

document.addEventListener('visibilitychange', refresh);
on($('refresh'), 'click', refresh);
on($('raise'), 'click', () => api('POST', 'raise'));
on($('elements'), 'keydown', async (press) => {
  const to = { ArrowDown: shown.at + 1, ArrowUp: shown.at - 1, PageDown: shown.at + 10, PageUp: shown.at - 10, Home: 0, End: Infinity }[press.key];
  if (to !== undefined) {
    press.preventDefault();
    select(Math.max(0, to));
    $(`element-${shown.at}`)?.scrollIntoView({ block: 'nearest' });
  } else if (press.key === 'Enter' && shown.at >= 0) {
    await api('POST', 'highlight', { id: shown.elements[shown.at].id });
  }
});
