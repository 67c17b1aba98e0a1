// Waits for what the last action started, and for nothing else. `causes.js` says what that is.

/** Counted from the action, or from when the document was there. */
const BRIEF_WORK_MS = 2000;
const DUE_WORK_MS = 10000;
const LONGEST_ANIMATION_MS = 1000;
/** An animation of anything else, such as a colour, changes nothing that is read. */
const MOVES_OR_HIDES = /^(opacity|visibility|display|transform|translate|scale|clipPath|(max)?(width|height)|top|left|right|bottom|inset|margin.*|gridTemplate.*)$/i;

let openWork = {};
let restFrom = performance.now();
let earlierAnimations = new Set();
let wakers = [];

addEventListener('DOMContentLoaded', () => restFrom = performance.now());

function restBegins() {
  restFrom = performance.now();
  earlierAnimations = new Set(document.getAnimations());
  noteOpenWork({});
}

function noteOpenWork(news) {
  openWork = news;
  wakers.splice(0).forEach(wake => wake());
}

/** A ripple has nothing in it to read, and what moves under the pointer itself only greets it. */
function isTelling(animation) {
  const { effect } = animation;
  const { target } = effect ?? {};
  return !earlierAnimations.has(animation) && animation.playState === 'running' && Boolean(target) && !effect.pseudoElement
    && effect.getComputedTiming().endTime <= LONGEST_ANIMATION_MS && !target.closest(`${OWN_CONTROLS}, label, [role=button]`)
    && (/\S/.test(target.textContent) || Boolean(target.querySelector(OWN_CONTROLS)))
    && (Boolean(action?.mutated) || !target.matches(':hover'))
    && effect.getKeyframes().some(frame => Object.keys(frame).some(property => MOVES_OR_HIDES.test(property)));
}

/** `forVerdict` also waits for writes, and for timers that are soon due. */
async function rested(forVerdict) {
  // Some of what input causes, such as `hashchange` and `toggle`, comes in a task of its own.
  await scheduler.postTask(() => {});
  for (;;) {
    const isDue = forVerdict && openWork.due;
    const left = restFrom + (isDue ? DUE_WORK_MS : BRIEF_WORK_MS) - performance.now();
    const animations = left > 0 && !isDue && !openWork.brief ? document.getAnimations().filter(isTelling) : [];
    if (left <= 0 || !(isDue || openWork.brief || animations.length)) return true;
    let limit;
    await new Promise(wake => {
      wakers.push(wake);
      limit = setTimeout(wake, left);
      if (animations.length) Promise.allSettled(animations.map(animation => animation.finished)).then(() => setTimeout(wake));
    });
    clearTimeout(limit);
    animations.forEach(animation => animation.playState === 'running' || earlierAnimations.add(animation));
    animations.forEach(({ effect }) => touch(effect.target, effect.target));
  }
}
