// Tables, lists and their rows are most of a large page. One that nothing has touched or moved is not walked again.

const KEPT_ROLES = setOf('TABLE LIST ROW LIST_ITEM');
/** What these show also depends on something outside them. */
const LOOKS_OUTSIDE = '[aria-labelledby], [aria-describedby], [aria-controls], [aria-owns], iframe';
const STYLING = 'head, style, link';
const MOST_TOUCHES = 200;

/** By element: the node that the last walk made of it, and what that walk depended on and noted. */
let kept = new WeakMap();
/** Elements whose descendants may be styled otherwise than at the last walk. */
let restyled = new Set();
let touches = 0;

function touchAll() {
  dirty = true;
  kept = new WeakMap();
  restyled = new Set();
  touches = Infinity;
}

/** `scope` is the element under which styles may have changed with it, if any. */
function touch(element, scope) {
  if (++touches > MOST_TOUCHES || !(element instanceof Element)) return touchAll();
  dirty = true;
  for (let up = element; up; up = parentOf(up)) kept.delete(up);
  if (scope) restyled.add(scope);
}

/** A selector can reach from an element's class or state to its siblings. */
const touchState = element => touch(element, element instanceof Element && (parentOf(element) ?? element));

function touchByMutation({ type, target, addedNodes, removedNodes }) {
  const element = target instanceof Element ? target : parentOf(target) ?? target.host;
  const isStyling = node => node instanceof Element && (node.matches(STYLING) || node.querySelector(STYLING));
  if (element?.closest(STYLING) || [...addedNodes, ...removedNodes].some(isStyling)) touchAll();
  else if (type === 'attributes') touchState(element);
  else touch(element);
}

/** `:hover` changes for each element that the pointer has entered or left. */
function touchByPointer({ relatedTarget }, target) {
  let outermost = target;
  while (parentOf(outermost) && !(relatedTarget && isInside(relatedTarget, parentOf(outermost)))) outermost = parentOf(outermost);
  touch(target, outermost);
}

const isSameBox = (a, b) => a.left === b.left && a.top === b.top && a.right === b.right && a.bottom === b.bottom;

function isSameSurrounding(a, b) {
  for (const key in a) {
    if (a[key] !== b[key] && key !== 'restyled' && !(/lip$|^port$/.test(key) && isSameBox(a[key], b[key]))) return false;
  }
  return true;
}

/** A dropdown or a row may yet rewrite what is inside it. */
const mayBeKept = (role, here) => KEPT_ROLES.has(role) && !here.inItem && !here.inPopup && !here.pressable && !here.inList;

/** What the last walk made of this element, if it still holds. */
function keptOf(element, role, rect, here) {
  const last = kept.get(element);
  const holds = last && !here.restyled && last.node.role === role && byId.get(last.node.id) === last.node && isSameBox(last.node.rect, rect)
    && isSameSurrounding(last.node.around, here) && last.notes.fields.every(([field, state]) => fieldState(field) === state)
    && (last.standsAlone ??= !element.matches(LOOKS_OUTSIDE) && !element.querySelector(LOOKS_OUTSIDE));
  return holds ? last : null;
}
