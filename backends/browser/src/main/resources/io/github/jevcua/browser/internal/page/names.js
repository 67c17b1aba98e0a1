// What an element is called. Nothing here reads a field's value.

const LONGEST_TEXT = 20000;
const MOST_REMEMBERED = 500;
const FIELDS = new Set(['input', 'select', 'textarea']);
const UNREAD = new Set(['script', 'style', 'noscript', 'template', 'head', 'datalist']);
const PURPOSES = new Map(Object.entries({
  'cc-number': 'Card number',
  'cc-csc': 'Card security code',
  'cc-name': 'Name on card',
  'cc-given-name': 'Cardholder first name',
  'cc-family-name': 'Cardholder last name',
  'cc-exp': 'Card expiry date',
  'cc-exp-month': 'Card expiry month',
  'cc-exp-year': 'Card expiry year',
  'cc-type': 'Card type',
  'one-time-code': 'One-time code',
}));

const INPUT_KINDS = new Map(Object.entries({ email: 'Email', tel: 'Phone', search: 'Search', password: 'Password' }));

const UNTIDY = /^ | $|  |[^\S ]|\u200b/;

const tidy = text => text ? (UNTIDY.test(text) ? text.replace(/[\s\u200b]+/g, ' ').trim() : text).slice(0, LONGEST_TEXT) : '';
const attr = (element, name) => element.getAttribute(name);
const hasWord = text => /\p{L}{3}/u.test(text);
const parentOf = node => slotOf(node) ?? node.parentElement ?? node.parentNode?.host ?? null;

/** For a function of one text, as a page repeats its colours and classes. */
function remembering(work) {
  const results = new Map();
  return text => {
    if (!results.has(text)) {
      if (results.size >= MOST_REMEMBERED) results.clear();
      results.set(text, work(text));
    }
    return results.get(text);
  };
}

/** The children as they are laid out: through shadow roots and slots. */
function childrenOf(element) {
  const assigned = element.localName === 'slot' ? element.assignedNodes?.() : null;
  if (assigned?.length) return assigned;
  // Several times faster than going through `childNodes`.
  const children = [];
  for (let child = (shadowOf(element) ?? element).firstChild; child; child = child.nextSibling) children.push(child);
  return children;
}

function isInside(node, holder) {
  while (node && node !== holder) node = parentOf(node);
  return node === holder;
}

/** What a screen reader would say for the content. */
function spoken(node) {
  if (node.nodeType === TEXT_NODE) return node.data;
  if (node.nodeType !== ELEMENT_NODE || FIELDS.has(node.localName) || UNREAD.has(node.localName)) return '';
  if (node.localName === 'title') return node.textContent;
  const style = getComputedStyle(node);
  const { display, visibility } = style;
  if (display === 'none' || visibility !== 'visible' || attr(node, 'aria-hidden') === 'true') return '';
  const text = attr(node, 'aria-label') ?? attr(node, 'alt') ?? (isLigature(node, style) ? '' : spokenContent(node));
  return display === 'inline' && node.localName !== 'br' ? text : ` ${text} `;
}

const spokenContent = element => Array.from(childrenOf(element), spoken).join('');

function referredText(element, attribute) {
  const ids = attr(element, attribute);
  if (!ids) return '';
  const root = element.getRootNode();
  // A dropdown often lists its own value among its labels.
  const isOwn = part => element.matches('[role=combobox], [aria-haspopup]') && element.contains(part);
  return tidy(ids.split(/\s+/).map(id => root.getElementById(id)).filter(part => part && !isOwn(part)).map(spokenContent).join(' '));
}

const declaredName = element => referredText(element, 'aria-labelledby') || tidy(attr(element, 'aria-label'));

/** A label that hides the words on a control must not get those words past the gate. */
function controlName(element, visible) {
  const declared = declaredName(element);
  if (declared && (!hasWord(visible) || declared.toLowerCase().includes(visible.toLowerCase()))) return declared;
  return (hasWord(visible) ? visible : (isLigature(element, getComputedStyle(element)) ? '' : tidy(spokenContent(element))) || visible) || tidy(attr(element, 'title'));
}

const labelText = labels => tidy(labels.map(spokenContent).join(' '));
const purposeOf = field => PURPOSES.get(attr(field, 'autocomplete')?.trim().toLowerCase().split(/\s+/).pop());

function fieldName(field, labels) {
  const name = declaredName(field) || labelText(labels);
  const purpose = purposeOf(field);
  if (!name) return purpose ?? tidy(attr(field, 'placeholder') ?? attr(field, 'aria-placeholder') ?? attr(field, 'data-placeholder') ?? attr(field, 'title'));
  // The gate knows a payment form by the names of its fields.
  return purpose === 'Card number' && !/card number|(credit|debit) card/i.test(name) ? `${name} (card number)` : name;
}

function containerName(element) {
  const caption = { table: 'caption', fieldset: 'legend' }[element.localName];
  const first = element.firstElementChild;
  return declaredName(element) || (caption && first?.localName === caption ? tidy(spokenContent(first)) : '');
}

function descriptionOf(element, name) {
  if (!element.hasAttributes()) return '';
  const candidates = [declaredName(element), referredText(element, 'aria-describedby'), tidy(attr(element, 'title')), tidy(attr(element, 'placeholder'))];
  return candidates.find(text => text && !name.includes(text)) ?? '';
}
