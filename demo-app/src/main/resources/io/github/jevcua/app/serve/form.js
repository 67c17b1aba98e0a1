// The subtask's form, which a reload keeps.
import { $, api, json, node, on } from './common.js';

const lines = (id) => $(id).value.split('\n').map((line) => line.trim()).filter(Boolean);

function inputs() {
  return lines('inputs').map((line, index) => {
    const at = line.indexOf('=');
    if (at < 1) throw new Error(`Input ${index + 1} is not name = value.`);
    const value = line.slice(at + 1).trim();
    // Quotes are part of the text, unless they are there to keep a space at either end.
    const spaced = /^"(\s.*|.*\s)"$/.exec(value);
    return { name: line.slice(0, at).trim(), value: spaced ? spaced[1] : value };
  });
}

export function limitBudget(ceiling) {
  if ($('budget').max === String(ceiling)) return;
  $('budget').max = ceiling;
  $('budget').value ||= ceiling;
  $('ceiling').textContent = `of ${ceiling}`;
}

export async function listApps() {
  const apps = await json('GET', 'apps');
  $('apps').replaceChildren(...apps.map((app) => Object.assign(node('option', ''), { value: app.name })));
}

for (const field of $('subtask').querySelectorAll('input, textarea')) {
  field.value = sessionStorage.getItem(`form-${field.id}`) ?? field.value;
  field.addEventListener('input', () => sessionStorage.setItem(`form-${field.id}`, field.value));
}

on($('open'), 'click', () => api('POST', 'open', { app: $('app').value }));
on($('subtask'), 'submit', (submission) => {
  submission.preventDefault();
  return api('POST', 'run', {
    app: $('app').value,
    goal: $('goal').value,
    verification: lines('verify'),
    inputs: inputs(),
    max_actions: $('budget').valueAsNumber,
  });
});
