// The question that a run waits on.
import { $, api, node, on } from './common.js';

// A question's buttons wait, and wait again after each press, so that a click meant for the last one answers nothing.
const READING_MS = 1000;
let arming;
let shownId;

function holdAnswers() {
  clearTimeout(arming);
  const disable = (held) => ['approve', 'decline'].forEach((id) => $(id).setAttribute('aria-disabled', held));
  disable(true);
  arming = setTimeout(() => disable(false), READING_MS);
}

export function showQuestion(question) {
  $('question').hidden = !question;
  if (question?.id === shownId) return;
  shownId = question?.id;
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
  return isHeld ? undefined : api('POST', `${choice}/${shownId}`);
}

for (const choice of ['approve', 'decline']) on($(choice), 'click', () => answer(choice));
// A tab in the background runs its timers, and the click that brings it forward has read nothing.
document.addEventListener('visibilitychange', holdAnswers);
