// What an element is, and what is true of it, in the core's vocabulary.

const table = groups => new Map(Object.entries(groups).flatMap(([role, names]) => names.split(' ').map(name => [name, role])));
const setOf = names => new Set(names.split(' '));

const ARIA_ROLES = table({
  BUTTON: 'button', LINK: 'link', CHECKBOX: 'checkbox', RADIO: 'radio', SWITCH: 'switch', TAB: 'tab', OPTION: 'option',
  TEXT_FIELD: 'textbox searchbox', COMBO_BOX: 'combobox', SLIDER: 'slider', SPIN_BUTTON: 'spinbutton',
  MENU: 'menu', MENU_BAR: 'menubar', MENU_ITEM: 'menuitem menuitemcheckbox menuitemradio', TOOLBAR: 'toolbar',
  TAB_LIST: 'tablist', LIST: 'list listbox feed', LIST_ITEM: 'listitem', TREE: 'tree', TREE_ITEM: 'treeitem',
  TABLE: 'table grid treegrid', ROW: 'row', CELL: 'cell gridcell', COLUMN_HEADER: 'columnheader', ROW_HEADER: 'rowheader',
  DIALOG: 'dialog alertdialog', ALERT: 'alert', STATUS: 'status timer', PROGRESS_BAR: 'progressbar',
  HEADING: 'heading', IMAGE: 'img image', GROUP: 'group radiogroup region form search navigation tabpanel',
});
const TAG_ROLES = table({
  BUTTON: 'button summary', TEXT_FIELD: 'textarea', COMBO_BOX: 'select', LIST: 'ul ol menu', LIST_ITEM: 'li',
  TABLE: 'table', ROW: 'tr', CELL: 'td', DIALOG: 'dialog', STATUS: 'output', PROGRESS_BAR: 'progress',
  HEADING: 'h1 h2 h3 h4 h5 h6', IMAGE: 'img svg canvas', GROUP: 'form fieldset nav section', DOCUMENT: 'iframe frame',
});
const INPUT_ROLES = table({
  BUTTON: 'button submit reset image', CHECKBOX: 'checkbox', RADIO: 'radio', SLIDER: 'range', SPIN_BUTTON: 'number',
});

/** Pressed as a whole, and named by what is written on them. */
const CONTROLS = setOf('BUTTON TOGGLE_BUTTON LINK CHECKBOX RADIO SWITCH TAB OPTION MENU_ITEM TREE_ITEM');
const ENTRIES = setOf('TEXT_FIELD COMBO_BOX SLIDER SPIN_BUTTON');
const ITEMS = setOf('LIST_ITEM ROW CELL COLUMN_HEADER ROW_HEADER');
const CELLS = setOf('CELL COLUMN_HEADER ROW_HEADER');
const MESSAGES = setOf('HEADING STATUS ALERT');

function roleOf(element, tag) {
  const declared = attr(element, 'role')?.trim().toLowerCase().split(/\s+/)[0];
  const aria = ARIA_ROLES.get(declared);
  if (tag === 'input') {
    const own = INPUT_ROLES.get(element.type);
    if (own) return CONTROLS.has(aria) ? aria : own;
    return aria === 'COMBO_BOX' && element.readOnly ? aria : 'TEXT_FIELD';
  }
  if (FIELDS.has(tag) || TAG_ROLES.get(tag) === 'DOCUMENT') return TAG_ROLES.get(tag);
  if (attr(element, 'contenteditable') !== null && element.isContentEditable && !element.parentElement?.isContentEditable) {
    return 'TEXT_FIELD';
  }
  const role = aria ?? (tag === 'a' && element.hasAttribute('href') ? 'LINK' : TAG_ROLES.get(tag));
  if (role === 'BUTTON' && element.hasAttribute('aria-pressed')) return 'TOGGLE_BUTTON';
  if (aria) return aria;
  if (tag === 'th') return attr(element, 'scope') === 'row' || element.parentElement?.querySelector(':scope > td:not(:empty)') ? 'ROW_HEADER' : 'COLUMN_HEADER';
  return (declared === 'presentation' || declared === 'none') && !CONTROLS.has(role) ? undefined : role;
}

/** Once a password, always one: "Show password" changes only the type. */
const passwords = new WeakSet();

function isPassword(field) {
  if (field.type === 'password' || /-password/.test(attr(field, 'autocomplete') ?? '')
      || (getComputedStyle(field).webkitTextSecurity || 'none') !== 'none') {
    passwords.add(field);
  }
  return passwords.has(field);
}

/** A list that drops from a field may call itself a modal dialog, while the field keeps the focus. */
function isListOfAField(dialog) {
  const focus = deepFocus();
  return Boolean(focus?.matches('[role=combobox][aria-expanded=true]')) && !isInside(focus, dialog);
}

function isInMultiSelect(option) {
  let list = parentOf(option);
  while (list && !list.hasAttribute('aria-multiselectable') && attr(list, 'role') !== 'listbox') list = parentOf(list);
  return Boolean(list) && attr(list, 'aria-multiselectable') === 'true';
}

function statesOf(element, role) {
  // Most cells, rows and items.
  if (ITEMS.has(role) && !element.hasAttributes()) return 0;
  let states = 0;
  const native = element.localName === 'input' && (element.type === 'checkbox' || element.type === 'radio');
  // A page that draws a switch over an input of no size may keep only the ARIA state true.
  const checked = native && !(element.hasAttribute('aria-checked') && element.offsetWidth === 0)
    ? (element.indeterminate ? 'mixed' : String(element.checked))
    : attr(element, 'aria-checked') ?? attr(element, 'aria-pressed');
  if (checked !== null || role === 'CHECKBOX' || role === 'RADIO' || role === 'SWITCH') states |= State.CHECKABLE;
  if (checked === 'true') states |= State.CHECKED;
  if (checked === 'mixed') states |= State.MIXED;
  const expanded = element.localName === 'summary' ? String(element.parentElement?.open) : attr(element, 'aria-expanded');
  if (expanded !== null || (attr(element, 'aria-haspopup') ?? 'false') !== 'false') states |= State.EXPANDABLE;
  if (expanded === 'true') states |= State.EXPANDED;
  if (attr(element, 'aria-selected') === 'true') states |= State.SELECTED;
  if (role === 'OPTION' && isInMultiSelect(element)) states |= State.CHECKABLE | (states & State.SELECTED ? State.CHECKED : 0);
  if (attr(element, 'aria-disabled') === 'true' || element.matches(':disabled')) states |= State.DISABLED;
  if (role === 'DIALOG' && ((attr(element, 'aria-modal') === 'true' && !isListOfAField(element)) || element.matches(':modal'))) states |= State.MODAL;
  return states;
}

function rangeOf(element, role) {
  const bounded = role !== 'SPIN_BUTTON';
  const limit = (name, otherwise) => {
    const number = parseFloat(attr(element, name) ?? attr(element, 'aria-value' + name));
    return Number.isFinite(number) ? number : otherwise;
  };
  const range = [limit('min', bounded ? 0 : -1e15), limit('max', bounded ? 100 : 1e15)];
  return range[0] === -1e15 && range[1] === 1e15 ? null : range;
}
