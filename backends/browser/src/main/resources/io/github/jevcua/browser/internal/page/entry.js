// The page's half of an entry: focusing the field, committing its text, and reading it back.

/** Fields that came with the focus already in them, in no form or dialog. Such an editor closes when it is left. */
const inPlaceEditors = new WeakSet();
const knownFields = new WeakSet();

const TYPED_DATE = /^(\d{4}([-/.])\d\d?\2\d\d?|\d\d?([-/.])\d\d?\3\d{4})$/;

const nextTask = () => new Promise(done => setTimeout(done));
function textOf({ element, editor, segments }) {
  if (editor) return codeIn(editor);
  if (segments) return dateIn(segments);
  return element.isContentEditable ? editedText(element) : element.value;
}

/** It would close each bracket and indent each line that came as keys. */
const isCodeEditor = ({ element, editor }) => Boolean(editor) || (element.isContentEditable && /monospace/.test(getComputedStyle(element).fontFamily));

function announceEdit(field) {
  for (const type of ['input', 'change']) field.dispatchEvent(new Event(type, { bubbles: true, composed: type === 'input' }));
  touchState(field);
  announce();
}

async function choose(option) {
  const select = option.closest('select');
  const wanted = !(select.multiple && option.selected);
  select.focus();
  option.selected = wanted;
  announceEdit(select);
  await null;
  // A page may draw the select again, or put a menu of commands back to its first line.
  return { done: true, differs: option.isConnected && option.selected !== wanted };
}

/** Focuses a field with the text to replace selected. A field whose editor is the browser's own is set here. */
function enter(id, text, append) {
  return withLive(id, node => {
    if (node.segments) return enterDate(node, text.trim());
    const field = node.editor?.keys ?? node.element;
    if (field.type === 'file') return { file: true };
    // It cannot be read back, so it must not be cut.
    if (field.type === 'password' && field.maxLength > 1 && text.length > field.maxLength) return { problem: 'long' };
    field.focus();
    if (!isInside(deepFocus(), field)) return { problem: 'unfocused' };
    if (field.type === 'range' || FORMATS.has(field.type)) return setNatively(node, text.trim());
    arm(node, 'keys');
    if (!isEditable(field)) return { stepped: true };
    guard.types = true;
    guard.expected = (append ? textOf(node) : '') + text;
    // The boxes of a one-time code pass the focus along.
    guard.throughout = !isCodeBox(field);
    action.typedIn = node.element;
    if (node.editor) return { whole: true, selectsByKey: true };
    if (field.isContentEditable) getSelection().selectAllChildren(field);
    else field.select();
    if (append) getSelection().modify('move', 'forward', 'documentboundary');
    return { keyByKey: isCodeBox(field), whole: isCodeEditor(node) || (field.isContentEditable && text.includes('\n')) };
  });
}

function enterDate(node, date) {
  if (!/^\d{4}-\d\d-\d\d$/.test(date)) return { problem: 'format' };
  arm(node, 'keys');
  Object.assign(guard, { expected: date, throughout: true, types: true });
  return { segments: date.split('-') };
}

async function setNatively({ element: field }, text) {
  const trial = field.cloneNode();
  trial.value = text;
  if (field.type !== 'range' && trial.value.toLowerCase() !== text.toLowerCase()) return { problem: 'format' };
  field.value = trial.value;
  announceEdit(field);
  await commit(field);
  return { done: true, differs: field.type === 'range' ? Number(field.value) !== Number(text) : field.value !== trial.value };
}

/** Leaves the field, which has the browser raise `change` and `blur`, and comes back so that Enter still reaches it. */
async function commit(field, whileAway = nextTask) {
  const focus = deepFocus();
  if (!isInside(focus, field) || inPlaceEditors.has(field)) return;
  const { selectionStart, selectionEnd, value } = focus;
  focus.blur();
  await whileAway();
  if (document.activeElement === document.body) focus.focus({ preventScroll: true });
  await null;
  // Many fields select their text on focus, and the next key would replace it.
  if (typeof selectionStart === 'number' && focus.value === value && focus === deepFocus()) focus.setSelectionRange(selectionStart, selectionEnd);
}

/** Whether leaving the field could close its suggestions, or keep them from opening. */
function maySuggest({ element: field, states }) {
  if (states & State.EXPANDABLE || workState === 'waiting' || field.matches('[role=combobox], [list], [aria-autocomplete]:not([aria-autocomplete=none])')) return true;
  noteMutations(observer.takeRecords());
  if (action.mutated && dirty) refresh();
  return newBeside(field).some(node => node.actions || node.role === 'LIST' || (node.role === 'TEXT' && node.element.offsetParent !== field.offsetParent));
}

/** What has come, since the action began, just below or above a field. */
function newBeside(field) {
  const box = field.getBoundingClientRect();
  const isBeside = rect => rect && rect.left < box.right && rect.right > box.left
    && [rect.top - box.bottom, box.top - rect.bottom].some(gap => gap > -4 && gap < 48);
  return byId === action.before ? [] : Array.from(byId.values()).filter(node => !action.before.has(node.id) && isBeside(node.rect));
}

/** Notes what only time shows of a field: that it came focused, or that typing in it has brought up choices. */
function noteFields(isFirstWalk) {
  for (const { element, role, states } of byId.values()) {
    if (!ENTRIES.has(role) || knownFields.has(element)) continue;
    knownFields.add(element);
    const isInDialog = node => node && (node.role === 'DIALOG' || isInDialog(node.parent));
    const isInForm = element.form?.querySelector('button, [type=submit]');
    if (!isFirstWalk && states & State.FOCUSED && !isInForm && !isInDialog(byId.get(idOf(element, '')))) inPlaceEditors.add(element);
  }
  const typedIn = action?.typedIn && byId.get(idOf(action.typedIn, ''));
  const isChoice = node => node.actions & Operation.CLICK && (node.role === 'OPTION' || !node.element.matches(OWN_CONTROLS));
  if (typedIn && newBeside(typedIn.element).some(isChoice)) typedIn.states |= State.EXPANDABLE | State.EXPANDED;
}

/** Compared here, as a password must not be read back. */
async function typed() {
  const { node, expected } = guard ?? {};
  const outcome = verdict();
  if (!node || outcome === 'missed') return outcome;
  const field = node.element;
  if (isCodeBox(field)) return textInBoxes(field, expected.length) === expected ? 'reached' : 'differs';
  if (node.editor || node.segments) await drawn();
  // A calendar suggests nothing, and often takes a typed date only as its field is left.
  if (TYPED_DATE.test(expected)) await commit(field, () => drawn().then(drawn));
  else if (!maySuggest(node)) await commit(field);
  // An editor makes a paragraph of each line, which reads as two breaks.
  const lines = text => field.isContentEditable ? text.replace(/\n+/g, '\n').trimEnd() : text;
  return lines(textOf(node)) === lines(expected) ? 'reached' : 'differs';
}
