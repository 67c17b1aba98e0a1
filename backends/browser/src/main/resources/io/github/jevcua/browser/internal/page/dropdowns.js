// Dropdowns that a page draws: their options, and the value that they show outside any input.

const OPTION = endingIn('option|opt|suggestion');
const CHOSEN = endingIn('selected|checked|chosen');
const SEVERAL = /multi(ple|-?select|-?combo)|-multi(\s|$)/i;
const SHOWS_A_VALUE = /selection|selected|value|tag|chip|token|placeholder/i;
const DEEPEST_IN_A_FRAME = 5;
const PLACEHOLDER_GREY = 160;
const TALLEST_FRAME = 160;

/** Lists that were seen to hold the text of the control before them, which is then their value. */
const valueLists = new WeakSet();

/** Whether it lists the options of the control that stands just before it. */
function isDrawnList(list) {
  const first = list?.firstElementChild;
  const face = first && list.previousElementSibling;
  if (!face || list.childElementCount < 2 || list.hasAttribute('role')) return false;
  if (valueLists.has(list)) return true;
  const isNamed = OPTION.test(classesOf(first));
  if (!isNamed && !HOLDS_CHOICES.test(hintsOf(list))) return false;
  if (!(face.localName === 'input' || isListening(face) || getComputedStyle(face).cursor === 'pointer') || list.querySelector(OWN_CONTROLS)) return false;
  const shown = withoutArrow(face.textContent);
  if (shown && Array.prototype.some.call(list.children, option => tidy(option.textContent) === shown)) valueLists.add(list);
  return isNamed || valueLists.has(list);
}

const withoutArrow = text => tidy(text.replace(/[▼▾▽⌄⏷▲▴]/g, ''));

/** `around.inList` is whether its parent is a drawn list. A class alone counts only in a pop-up, as a card may be an "option" too. */
function isDrawnOption(element, here, around) {
  if (around.inList) return here.pointer || around.listenerDepth >= here.depth - 3 || isListening(element);
  return around.inPopup && !around.inChoice && OPTION.test(classesOf(element)) && !element.matches(OWN_CONTROLS) && looksPressable(element, here, around);
}

/** A drawn option shows by its style that it is chosen. */
function describeOption(node, walk, here) {
  const { element } = node;
  // One that stands in the page with a button to remove it is a tag for a choice already made.
  const removes = child => child.role === 'BUTTON' && /delete|remove|close|[×✕]/i.test(child.name);
  if (!here.inPopup && some(node.children, removes)) return void (node.role = 'LIST_ITEM');
  if (!element.hasAttribute('aria-selected') && CHOSEN.test(classesOf(element))) node.states |= State.SELECTED;
  const box = nodesUnder(node).find(part => part.role === 'CHECKBOX');
  const showsBox = box || (node.children.length > 0 && partsOf(element).some(part => /check-?box/i.test(`${part.localName} ${classesOf(part)}`)));
  // The option and its box are one choice.
  if (showsBox) node.children = [];
  if (node.states & State.CHECKABLE || !(showsBox || walk.isChoosingSeveral() || isInListOfSeveral(element))) return;
  node.states |= State.CHECKABLE | (node.states & State.SELECTED || box?.states & State.CHECKED ? State.CHECKED : 0);
}

/** Whether the dropdown that has the focus takes several options. */
function takesSeveral(focus) {
  const box = focus?.matches('[role=combobox]') && (frameOf(focus) ?? focus);
  return Boolean(box) && [box, box.parentElement].some(part => SEVERAL.test(classesOf(part)));
}

function isInListOfSeveral(option) {
  let up = option.parentElement;
  for (let left = DEEPEST_IN_A_FRAME; up && left > 0; left--, up = up.parentElement) if (SEVERAL.test(classesOf(up))) return true;
  return false;
}

/** The button that shows the value of a drawn list is a select, once a caption says of what. */
function asDrawnSelect(node) {
  if (!valueLists.has(node.element.nextElementSibling)) return;
  Object.assign(node, { role: 'COMBO_BOX', name: node.description, description: '', value: withoutArrow(node.name) });
}

/** A combo box may leave its label to an input that it keeps out of sight, and draw its choices as chips. */
function adoptUnseenInput(node, walk) {
  const input = node.element.querySelector('input:not([type=hidden])');
  if (!input || node.name || some(node.children, child => child.element === input)) return;
  node.name = fieldName(input, walk.labelsOf(input));
  node.unlabelled = !node.name;
  const chips = node.children.filter(child => child.role === 'BUTTON' && !child.children.length && !child.element.matches(OWN_CONTROLS)
    && child.element.textContent.trim() && SHOWS_A_VALUE.test(classesOf(child.element)));
  node.value ||= chips.map(chip => chip.name).join(', ');
  node.children = node.children.filter(child => !chips.includes(child));
}

const isOutlined = style => style.borderBottomWidth !== '0px' || style.boxShadow !== 'none';

/** The box that is drawn around a bare input, and that a person takes for the control. */
function frameOf(input) {
  if (isOutlined(getComputedStyle(input))) return null;
  let frame = input.parentElement;
  for (let left = DEEPEST_IN_A_FRAME; frame && left > 0 && frame.offsetHeight <= TALLEST_FRAME; left--, frame = frame.parentElement) {
    if (frame.querySelectorAll('input:not([type=hidden]), select, textarea').length > 1) return null;
    if (isOutlined(getComputedStyle(frame))) return frame;
  }
  return null;
}

/** Inputs whose value has been drawn beside them. One that is emptied is still a select. */
const framedSelects = new WeakSet();

/** Where one element shows the placeholder or the value, only a faint colour tells them apart. */
function isPlaceholder(node, classes) {
  if (!/placeholder/i.test(classes) || !/selected/i.test(classes)) return /placeholder/i.test(classes);
  const [red, green, blue, alpha] = channelsOf(getComputedStyle(drawnElementOf(node)).color) ?? [];
  return alpha < .5 || Math.abs((red + green + blue) / 3 - PLACEHOLDER_GREY) < 40;
}

/** Makes one control of a combo box's input and the texts in its frame. Returns what is left of `nodes`, which the frame gave. */
function joinFramed(box, frame, nodes) {
  const input = box.element;
  const classesUpFrom = part => part && part !== frame && !part.contains(input) ? `${classesOf(part)} ${classesUpFrom(part.parentElement)}` : '';
  const classesAround = node => classesUpFrom(node.source?.parentElement ?? node.element);
  const flat = list => list.flatMap(node => /^(GROUP|LIST|LIST_ITEM)$/.test(node.role) && !node.name ? flat(node.children) : [node]);
  const parts = flat(nodes);
  const texts = parts.filter(node => node !== box && (node.role === 'TEXT' || (node.role === 'BUTTON' && !node.element.matches(OWN_CONTROLS)))
    && /[\p{L}\p{N}]/u.test(node.name) && node.element.textContent.trim() && SHOWS_A_VALUE.test(classesAround(node)));
  if (texts.length) framedSelects.add(input);
  if (!framedSelects.has(input)) return nodes;
  const [hints, values] = [true, false].map(isHint => texts.filter(node => isPlaceholder(node, classesAround(node)) === isHint));
  Object.assign(box, { role: 'COMBO_BOX', proxy: frame, rect: boxOf(frame) });
  box.value ||= values.map(node => node.name).join(', ');
  box[box.name ? 'description' : 'name'] ||= hints[0]?.name ?? '';
  return parts.filter(node => !texts.includes(node) && !(node.decorative && !node.actions));
}
