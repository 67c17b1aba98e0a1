// Widgets that declare no role or state, known by the names that their styles go by.

const endingIn = words => new RegExp(`(^|[\\s_-])(${words})(\\s|$)`, 'i');
const MARKS = 'on|active|selected|checked|current|chosen';
const MARKED = endingIn(MARKS);
const MARK_IN_SELECTOR = new RegExp(`[._"-](${MARKS})(?![\\w-])`);
const OPEN = endingIn('open|opened|expanded');
const SWITCH = endingIn('switch|toggle|checkbox|check-?box|tickbox');
const NO_SWITCH = /dropdown|menu|nav|accordion|collapse|password|select-|picker|sidebar|tree/i;
const CHOICE = endingIn('option|opt|item|suggestion|choice|day|chip|swatch|tab');
const DROPDOWN = endingIn('(select|dropdown|dd|combo|combobox|multiselect|picker|datepicker|accordion)([_-]+(trigger|toggle|btn|button|box|head|header|title|selected|selection|value|display|control))?');
const SUGGESTING = /suggest|autocomplete|typeahead/i;
const HOLDS_CHOICES = /result|dropdown|option|menu|list|hint/i;
const DRAWN_BUTTON = endingIn('btn|button|link');
const MODAL = endingIn('modal|dialog');
const LONGEST_CHOICE = 120;

const classesOf = element => element && attr(element, 'class') || '';
const hintsOf = element => `${classesOf(element)} ${element?.id ?? ''}`;
const isListening = element => element && (listening.has(element) || element.hasAttribute('onclick'));

function isMarked(element) {
  return MARKED.test(classesOf(element)) || /^(on|checked|active)$/.test(attr(element, 'data-state'))
    || ['data-on', 'data-checked', 'data-selected', 'data-active'].some(name => /^(|true|1|yes|on)$/.test(attr(element, name)));
}

/** Inside a row that can be clicked, everything has the pointer cursor. */
const isDrawnAsButton = element => DRAWN_BUTTON.test(classesOf(element)) || element.matches('[data-action], [tabindex="0"]:not(td, [role])')
  || (element.hasAttribute('title') && !hasWord(element.textContent) && element.matches('i, svg, [class*=icon]'));

/** One of several choices, for all of which something further up listens. */
function isDelegatedChoice(element, here, around) {
  if (!(here.pointer || around.listenerDepth >= here.depth - 3 || (here.floating && !here.pinned)) || around.inChoice) return false;
  const parent = element.parentElement;
  const isNamed = CHOICE.test(classesOf(element)) || element.hasAttribute('data-value');
  const twin = element.nextElementSibling ?? element.previousElementSibling;
  const isAlike = () => twin?.localName === element.localName && twin.classList[0] === element.classList[0]
    && (element.classList.length > 0 || (element.localName === 'div' && getComputedStyle(parent).position === 'absolute'));
  const isListed = isListening(parent) && (element.localName === 'li' || isAlike());
  return (isNamed || isListed) && element.childElementCount <= 4 && element.textContent.length < LONGEST_CHOICE
    && !(isNamed ? element : parent).querySelector(OWN_CONTROLS);
}

/** The wordless part that is drawn as a switch or a check box: the element itself, or one inside it. */
function switchIn(element) {
  const parts = [element, ...element.childElementCount <= 3 ? element.children : []]
    .filter(part => SWITCH.test(classesOf(part)) && !NO_SWITCH.test(classesOf(part)));
  const isWordless = part => /^(on|off|[✓✔])?$/i.test(part.textContent.trim()) && !part.querySelector('svg, img');
  return parts.find(part => (isWordless(part) || (part.firstElementChild && isWordless(part.firstElementChild))) && showsItsState(part));
}

/** To lack a mark means "off" only where the page's styles know such a mark. */
function showsItsState(part) {
  const kind = Array.from(part.classList).find(name => SWITCH.test(name));
  const root = part.getRootNode();
  const isOn = each => [each, each.parentElement, each.firstElementChild].some(near => near && isMarked(near));
  return Array.from(root.querySelectorAll(`.${CSS.escape(kind)}`)).some(isOn)
    || selectorsOf(root).some(selector => selector.includes(`.${kind}`));
}

const selectorsBySheet = new WeakMap();

function selectorsOf(root) {
  return [...root.styleSheets, ...root.adoptedStyleSheets].flatMap(sheet => {
    if (!selectorsBySheet.has(sheet)) {
      try {
        selectorsBySheet.set(sheet, Array.from(sheet.cssRules).flatMap(rule => rule.selectorText?.split(',') ?? []).filter(selector => MARK_IN_SELECTOR.test(selector)));
      } catch {
        // A sheet from another origin cannot be read.
        selectorsBySheet.set(sheet, []);
      }
    }
    return selectorsBySheet.get(sheet);
  });
}

/** Gives a pressable element the role and states that it shows only by its style. */
function describeDrawn(node) {
  const { element } = node;
  if (node.states & (State.CHECKABLE | State.SELECTED) || element.hasAttribute('aria-selected')) return;
  const parent = element.parentElement;
  const mark = node.role === 'BUTTON' && !element.hasAttribute('role') && !(node.states & State.EXPANDABLE) && switchIn(element);
  if (mark) {
    node.role = /box/i.test(classesOf(mark)) ? 'CHECKBOX' : 'SWITCH';
    node.states |= State.CHECKABLE | ([element, mark, mark.firstElementChild].some(part => part && isMarked(part)) ? State.CHECKED : 0);
    if (/^(on|off|[✓✔])$/i.test(node.name)) node.name = '';
  } else if (node.role === 'BUTTON' && isDrawnList(element.nextElementSibling)) {
    node.states |= State.EXPANDABLE | (element.nextElementSibling.checkVisibility({ visibilityProperty: true, opacityProperty: true }) ? State.EXPANDED : 0);
  } else if (node.role === 'BUTTON' && !CHOICE.test(classesOf(element)) && (/[▼▾▽⌄⏷▲▴]/.test(node.name) || DROPDOWN.test(classesOf(element))
      || (parent?.firstElementChild === element && DROPDOWN.test(classesOf(parent)) && !CHOICE.test(classesOf(element.nextElementSibling))))) {
    const isOpen = !element.hasAttribute('aria-expanded') && (OPEN.test(classesOf(element)) || OPEN.test(classesOf(parent)));
    node.states |= State.EXPANDABLE | (isOpen ? State.EXPANDED : 0);
  } else if (/^(page|step|true)$/.test(attr(element, 'aria-current')) || standsOut(element)) {
    node.states |= State.SELECTED;
  }
  if (/(^|[\s_-])disabled(\s|$)/.test(classesOf(element))) node.states |= State.DISABLED;
}

function standsOut(element) {
  if (!isMarked(element)) return false;
  const item = element.parentElement?.localName === 'li' ? element.parentElement : element;
  return [item.previousElementSibling, item.nextElementSibling].some(other => other?.localName === item.localName);
}

/** Whether a text input opens a list or a calendar, or offers suggestions. */
function opensSomething(input, style) {
  if (input.localName !== 'input' || !/^(text|search|email)$/.test(input.type)) return false;
  if (input.closest('[role=combobox]') || /list|both/.test(attr(input, 'aria-autocomplete'))) return true;
  if (input.readOnly) return style.cursor === 'pointer' || /^$|\b\d{4}\b/.test(input.value) || /date|picker|select|calendar/i.test(hintsOf(input));
  const next = input.nextElementSibling ?? input.parentElement?.nextElementSibling;
  return [input, input.parentElement, next].some(each => SUGGESTING.test(hintsOf(each)))
    || (/^(ul|div)$/.test(next?.localName) && !next.querySelector('input')
      && (next.role === 'listbox' || ((next.localName === 'ul' || HOLDS_CHOICES.test(hintsOf(next))) && getComputedStyle(next).position === 'absolute')));
}

const isDrawnDialog = (element, here) => here.pinned && MODAL.test(classesOf(element)) && !element.closest('dialog, [role$=dialog]')
  && !element.querySelector('dialog, [role$=dialog]') && Boolean(element.querySelector('button'));
