// Controls that hold a value.

const FORMATS = new Map(Object.entries({
  date: 'YYYY-MM-DD', time: 'HH:MM', 'datetime-local': 'YYYY-MM-DDTHH:MM', month: 'YYYY-MM', week: 'YYYY-Www', color: '#RRGGBB',
}));

const isReadOnly = field => field.readOnly === true || attr(field, 'aria-readonly') === 'true';
const editedText = element => element.innerText.replace(/\u00a0/g, ' ').replace(/\n$/, '');

/** Scripts change these with no event, so each look compares them. */
const fieldState = field => `${field.value}\0${field.checked}${field.indeterminate}`;

function describeField(node, walk, style) {
  const { element, role } = node;
  walk.fields.push([element, fieldState(element)]);
  node.actions = Operation.CLICK;
  if (role === 'BUTTON' || role === 'TOGGLE_BUTTON') {
    node.name = controlName(element, tidy(attr(element, 'value') ?? attr(element, 'alt') ?? (element.type === 'reset' ? 'Reset' : 'Submit')));
    return;
  }
  const labels = walk.labelsOf(element);
  node.name = fieldName(element, labels);
  node.unlabelled = !declaredName(element) && !labelText(labels) && !purposeOf(element);
  if (node.unlabelled) node.description = INPUT_KINDS.get(element.type) ?? '';
  else if (TICKS.has(role) && labels.length) node.description = firstLineOf(labels[0]);
  if (opensSomething(element, style)) node.states |= State.EXPANDABLE;
  if (element.localName === 'select') {
    describeSelect(node);
  } else if (element.type === 'file') {
    node.value = Array.from(element.files, file => file.name).join(', ');
    node.description = 'Takes the name of a file to upload';
    node.actions |= Operation.TYPE_TEXT;
  } else if (ENTRIES.has(role)) {
    describeEntry(node, () => element.value, element.localName === 'textarea');
  }
}

/** A page often refuses an entry by colour alone. An empty field may be marked so from the start. */
function complaintsAbout({ element, role, name, rect }) {
  if (attr(element, 'aria-invalid') !== 'true' || !ENTRIES.has(role) || !element.value) return [];
  return [Object.assign(newNode(element, 'ALERT', rect, 'invalid'), { name: `${name || 'A field'} is invalid` })];
}

/** A placeholder often says how a date or a number is to be written. */
function addFormat(node) {
  if (FORMATS.has(node.element.type)) return;
  const format = tidy(['placeholder', 'aria-placeholder', 'data-date-format'].map(name => attr(node.element, name)).find(Boolean));
  if (!node.name.includes(format) && !node.description.includes(format)) node.description = tidy(`${node.description} ${format}`);
}

/** As much as one input may hold, so that a field can be copied into another. */
const LONGEST_VALUE = 100000;
const withinLimit = text => ({ value: text.slice(0, LONGEST_VALUE), cut: text.length > LONGEST_VALUE });

function describeEntry(node, read, multiline) {
  const { element, role } = node;
  if (isPassword(element)) node.states |= State.PASSWORD;
  else Object.assign(node, withinLimit(read()));
  if (multiline) node.states |= State.MULTILINE;
  if (role === 'SLIDER' || role === 'SPIN_BUTTON') node.range = rangeOf(element, role);
  if (FORMATS.has(element.type)) node.description = FORMATS.get(element.type);
  if (isReadOnly(element)) return;
  if (role === 'SLIDER') node.actions = Operation.SET_VALUE;
  else if (role === 'SPIN_BUTTON') node.actions |= Operation.SET_VALUE | Operation.TYPE_TEXT;
  else node.actions |= Operation.TYPE_TEXT | (FORMATS.has(element.type) ? 0 : Operation.APPEND_TEXT);
}

/** The list that a select opens is the browser's, not the page's, so its options are chosen where they are. */
function describeSelect(node) {
  const select = node.element;
  const open = select.multiple || select.size > 1;
  node.role = open ? 'LIST' : 'COMBO_BOX';
  node.actions = open ? 0 : Operation.SET_VALUE;
  if (!open) node.value = tidy(select.selectedOptions[0]?.label);
  for (const option of select.options) {
    if (option.hidden) continue;
    const child = newNode(option, 'OPTION', open ? boxOf(option) : null);
    child.name = tidy(option.label);
    child.states = (option.selected ? State.SELECTED : 0) | (open ? 0 : State.OFFSCREEN);
    if (select.multiple) child.states |= State.CHECKABLE | (option.selected ? State.CHECKED : 0);
    if (option.matches(':disabled') || node.states & State.DISABLED) child.states |= State.DISABLED;
    else child.actions = Operation.CLICK;
    node.children.push(child);
  }
}

/** A field that the page built from other elements. */
function describeCustomField(node, labels, walk) {
  const { element, role } = node;
  node.name = fieldName(element, labels);
  node.unlabelled = !node.name;
  node.actions = Operation.CLICK;
  if (element.isContentEditable) {
    describeEntry(node, () => editedText(element), attr(element, 'aria-multiline') !== 'false' && role === 'TEXT_FIELD');
    node.children = [];
  } else if (role === 'SLIDER' || role === 'SPIN_BUTTON') {
    node.value = attr(element, 'aria-valuenow');
    node.range = rangeOf(element, role);
    node.actions = isReadOnly(element) ? 0 : Operation.SET_VALUE;
    node.children = node.children.filter(child => child.actions);
  } else {
    const isShownValue = child => child.role === 'TEXT_FIELD' && !FIELDS.has(child.element.localName) && !child.element.isContentEditable;
    node.value = node.children.find(isShownValue)?.value
      ?? visibleText(node.children.filter(child => child.role !== 'LIST' && child.role !== 'OPTION' && !isInteractive(child)));
    node.children = node.children.filter(child => !isWording(child) && !isShownValue(child));
    if (role === 'COMBO_BOX') adoptUnseenInput(node, walk);
  }
}
