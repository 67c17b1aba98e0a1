// The log: each run with its decisions, its ending and its trace.
import { $, api, node, on, words } from './common.js';

const KEPT_RUNS = 200;
const HEADINGS = { SUBTASK_COMPLETE: 'Done', NEEDS_AGENT: 'Not finished', BLOCKED: 'Blocked' };
let lastNumber = 0;

function downloadButton(label, route, traceId, extension) {
  const button = node('button', route, label);
  on(button, 'click', async () => {
    const href = URL.createObjectURL(await (await api('GET', `${route}/${traceId}`)).blob());
    Object.assign(node('a', ''), { href, download: `trace-${traceId}.${extension}` }).click();
  });
  return button;
}

/** The rows of an event's run. What the person does outside a run shares one trace, and is listed where it happened. */
function rowsFor(type, event) {
  const isOutside = type === 'handled';
  const known = [...$('log').children].findLast((run) => run.dataset.trace === event.trace_id);
  if (known && (known.dataset.outside === 'false' || known === $('log').lastChild)) return known.lastChild;
  const title = type === 'started' ? event.subtask.goal : isOutside ? 'From this page' : 'An earlier run';
  const tools = node('span', 'tools',
    downloadButton('Trace', 'trace-page', event.trace_id, 'html'), ' ', downloadButton('JSON', 'trace', event.trace_id, 'json'));
  const run = node('li', 'run', node('h3', '', node('span', '', title), tools), node('ol', ''));
  Object.assign(run.dataset, { trace: event.trace_id, outside: isOutside });
  $('log').append(run);
  if ($('log').children.length > KEPT_RUNS) $('log').firstChild.remove();
  return run.lastChild;
}

function settle(rows, className, fate) {
  const row = rows.querySelector('.pending');
  row?.classList.replace('pending', className);
  row?.querySelector('.fate').replaceChildren(fate);
}

/** A result's own reason advises a model, so an ending that the person caused, or can mend here, is reworded. */
function ending(result) {
  if (result.reason_code === 'STOPPED') return ['warn', 'Stopped', 'You stopped the run. The app is as the run left it.'];
  if (result.reason_code === 'DENIED' && result.planned_action) return ['warn', 'Declined', `You declined ${result.planned_action}.`];
  if (result.reason_code === 'NEEDS_APPROVAL') return ['warn', 'Not approved', `${result.planned_action} got no answer in time, and was not sent.`];
  if (result.reason_code === 'BUDGET') return ['warn', 'Out of actions', 'Run what is left as another subtask, or raise “Most actions”. Its limit is set by `jev serve --max-actions`.'];
  if (result.status === 'SUBTASK_COMPLETE') return ['good', HEADINGS[result.status], result.reason];
  return ['bad', `${HEADINGS[result.status]} (${result.reason_code})`, result.reason];
}

const writers = {
  decided(rows, event) {
    settle(rows, 'unsent', 'not sent');
    const others = event.candidates.slice(1, 3).map((other) => `over ${other.label} ${other.probability.toFixed(2)}`);
    rows.append(node('li', 'decided pending',
      node('span', 'muted', event.step),
      node('span', 'what', node('span', 'operation', event.operation), ' ', event.subject),
      node('span', 'fate', 'pending'),
      node('span', 'muted more', [`confidence ${event.confidence.toFixed(2)}`, `${event.latency_ms} ms`, ...others].join(', '))));
  },
  acted: (rows, { item }) => settle(rows, 'sent', item.effect === 'CONFIRMED' ? 'sent' : `sent, ${words(item.effect)}`),
  handled: (rows, event) => rows.append(node('li', 'operation', event.action)),
  paused: (rows, event) => rows.append(node('li', 'warn', event.taken_over ? 'Taken over' : 'Paused')),
  finished(rows, { result }) {
    settle(rows, 'unsent', 'not sent');
    const [tone, heading, reason] = ending(result);
    rows.append(node('li', 'finished',
      node('strong', tone, `${heading}, after ${result.actions_taken} ${result.actions_taken === 1 ? 'action' : 'actions'}`),
      node('span', '', reason),
      ...result.evidence.map((proof) => node('span', 'muted', `${proof.criterion}: ${proof.detail}`))));
  },
};

/** Adds the entries that are new. The log follows them, unless the person has scrolled back. */
export function showEvents(entries) {
  const log = $('log');
  const follows = log.scrollHeight - log.scrollTop - log.clientHeight < 40;
  for (const { number, type, event } of entries.filter((entry) => entry.number > lastNumber)) {
    lastNumber = number;
    const rows = rowsFor(type, event);
    writers[type]?.(rows, event);
  }
  if (follows) log.scrollTop = log.scrollHeight;
}
