// Fields whose text is not in one input: code editors, codes with a box for each character, and dates in parts.

const FEWEST_CODE_BOXES = 4;
const WIDEST_CODE_BOX = 80;
const MOST_EDITOR_PARTS = 60;
const BESIDE_THE_CODE = /gutter|line-?number|cursor|measure|placeholder/i;

/** The editors that take their keys in a hidden text area and draw the text themselves, by the element that holds both. */
function drawnEditors() {
  const editors = new Map();
  for (const keys of document.querySelectorAll('textarea:not([readonly], [aria-hidden=true])')) {
    if (!keys.checkVisibility({ visibilityProperty: true }) || !isOutOfSight(keys)) continue;
    const host = [keys.parentElement, keys.parentElement.parentElement].find(box => box?.offsetWidth > 60 && box.offsetHeight > 14);
    if (!host || host === document.body || host.querySelectorAll('input, textarea, select').length > 1) continue;
    const parts = [host, ...Array.from(host.querySelectorAll('div, pre')).slice(0, MOST_EDITOR_PARTS)];
    const surface = parts.find(part => getComputedStyle(part).cursor === 'text');
    if (surface) editors.set(host, { keys, surface });
  }
  return editors;
}

const isOutOfSight = field => getComputedStyle(field).opacity === '0' || [field, field.parentElement].some(box => Math.min(box.offsetWidth, box.offsetHeight) <= 3);

function linesDrawnIn(element) {
  if (FIELDS.has(element.localName) || BESIDE_THE_CODE.test(classesOf(element))) return [];
  const parts = Array.from(element.children);
  if (parts.some(part => /^(div|pre|textarea)$/.test(part.localName))) return parts.flatMap(linesDrawnIn);
  const isLine = element.textContent || element.localName === 'pre' || /line/.test(classesOf(element));
  return isLine ? [element.textContent.replace(/\u200b/g, '').replace(/\u00a0/g, ' ')] : [];
}

const codeIn = ({ surface }) => linesDrawnIn(surface).join('\n');

function describeEditor(node, editor, walk) {
  Object.assign(node, { editor, name: fieldName(editor.keys, walk.labelsOf(editor.keys)), actions: Operation.CLICK });
  node.unlabelled = !node.name;
  node.states = statesOf(editor.keys, node.role) | (editor.keys === deepFocus() ? State.FOCUSED : 0);
  describeEntry(node, () => codeIn(editor), true);
  // An editor draws only the lines near those in view.
  node.cut ||= editor.surface.offsetHeight > node.rect.height * 1.5;
}

/** For each box of a code, itself and the boxes after it. */
const codeBoxes = new WeakMap();

const mayBeCodeBox = ({ role, element, rect }) => role === 'TEXT_FIELD' && element.localName === 'input' && rect.width < WIDEST_CODE_BOX
  && (element.maxLength === 1 || attr(element, 'size') === '1' || attr(element, 'autocomplete') === 'one-time-code');

/** The first box takes the whole code, so it goes by the caption of them all. */
function noteCodeBoxes(nodes) {
  for (const first of nodes) {
    if (!mayBeCodeBox(first) || first.isLaterBox) continue;
    const siblings = first.parent.children;
    const at = siblings.indexOf(first);
    const run = siblings.slice(at).filter(node => node.role !== 'TEXT' || hasWord(node.name));
    const end = run.findIndex(node => !mayBeCodeBox(node) || Math.abs(node.rect.top - first.rect.top) > 4);
    const boxes = end < 0 ? run : run.slice(0, end);
    if (boxes.length < FEWEST_CODE_BOXES) continue;
    boxes.forEach((box, index) => {
      box.isLaterBox = index > 0;
      codeBoxes.set(box.element, boxes.slice(index).map(later => later.element));
    });
    const caption = [siblings[at - 1]].find(isCaption)?.name ?? (first.parent.role === 'GROUP' ? first.parent.name : '');
    if (caption) Object.assign(first, first.unlabelled ? { name: caption } : { description: caption });
  }
}

const isCodeBox = field => field.maxLength === 1 || codeBoxes.has(field);

/** What the boxes of a code hold, from this one on. */
function textInBoxes(first, length) {
  const all = codeBoxes.get(first) ?? Array.from(first.getRootNode().querySelectorAll('input[maxlength="1"]'));
  return all.slice(all.indexOf(first)).slice(0, Math.max(1, length)).map(box => box.value).join('');
}

/** Makes one field of a group in which the year, the month and the day each take their own keys. Says whether it is one. */
function describeSegmentedDate(node) {
  if (node.children.length > 10 || attr(node.element, 'role') !== 'group') return false;
  const segments = node.children.filter(child => attr(child.element, 'role') === 'spinbutton' && isEditable(child.element));
  const upTo = (least, most) => segments.find(({ element }) => numberIn(element, 'aria-valuemax') >= least && numberIn(element, 'aria-valuemax') <= most);
  const parts = [upTo(1000, Infinity), upTo(12, 12), upTo(28, 31)];
  if (segments.length !== parts.length || !parts.every(Boolean)) return false;
  node.segments = parts.map(part => part.element);
  Object.assign(node, {
    role: 'TEXT_FIELD', name: containerName(node.element), description: FORMATS.get('date'), value: dateIn(node.segments),
    states: segments.reduce((all, part) => all | (part.states & (State.FOCUSED | State.DISABLED)), 0),
    actions: parts.some(part => isReadOnly(part.element)) ? 0 : Operation.TYPE_TEXT,
    beside: node.children.filter(child => !segments.includes(child) && isInteractive(child)), children: [],
  });
  node.unlabelled = !node.name;
  return true;
}

function dateIn(segments) {
  const numbers = segments.map(segment => attr(segment, 'aria-valuenow'));
  return numbers.every(Boolean) ? numbers.map((number, index) => number.padStart(index ? 2 : 4, '0')).join('-') : '';
}

function focusSegment(index) {
  const segment = guard?.node.segments[index];
  segment?.focus();
  return drawn().then(() => segment === deepFocus() ? {} : { problem: 'unfocused' });
}
