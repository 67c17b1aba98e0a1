// Keeps the page in step with the server, and works the buttons that control a run.
import { $, api, json, on, say, words } from './common.js';
import { limitBudget, listApps } from './form.js';
import { showEvents } from './log.js';
import { showQuestion } from './question.js';
import { followWindow } from './window.js';

const RETRY_MS = 1000;
// The server answers within 20 s, even when it has no news.
const SILENCE_MS = 30000;

// The token leaves the address bar, so that it is in no bookmark or screenshot.
if (location.hash) sessionStorage.token = location.hash.slice(1);
history.replaceState(null, '', '/');
// A browser loads nothing when an address differs only in its token.
addEventListener('hashchange', () => location.reload());

function showPhase(phase, tone) {
  say('phase', phase);
  $('phase').className = `pill ${tone}`;
}

function showStatus(status) {
  const active = status.phase === 'ACTIVE';
  const stopped = status.phase === 'STOPPED';
  if (status.question) showPhase('waiting for you', 'warn');
  else if (active) showPhase(status.running ? 'running' : 'idle', 'good');
  else showPhase(words(status.phase), stopped ? 'bad' : 'warn');
  $('decider').textContent = `decider: ${status.decider}`;
  $('pause').disabled = !active;
  $('take-over').disabled = stopped || status.phase === 'TAKEN_OVER';
  $('resume').disabled = active || stopped;
  $('stop').disabled = stopped;
  $('run').disabled = $('open').disabled = status.running;
  limitBudget(status.max_actions);
  showQuestion(status.question);
  showEvents(status.events);
  followWindow(status.running && active && !status.question);
}

for (const control of ['pause', 'take-over', 'resume', 'stop']) on($(control), 'click', () => api('POST', control));

for (let seen = 0; ;) {
  try {
    const status = await json('GET', `status/${seen}`, undefined, AbortSignal.timeout(SILENCE_MS));
    say('connection', '');
    showStatus(status);
    if (seen === 0) listApps().catch((error) => say('error', error.message));
    seen = status.version;
  } catch (error) {
    if (error.status === 401) {
      showPhase('disconnected', 'bad');
      say('connection', error.message);
      break;
    }
    showPhase('reconnecting', 'bad');
    say('connection', 'The server does not answer, and a run may still be going on. Trying again. If `jev serve` has ended, start it and open the address that it prints.');
    // From the start, so that the answer comes at once.
    seen = 0;
    await new Promise((wake) => setTimeout(wake, RETRY_MS));
  }
}
