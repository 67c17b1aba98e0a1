// The page's half of work inside a text: placing the caret, and selecting.

const isEditable = field => FIELDS.has(field.localName) || field.isContentEditable;

/** Focuses a field and leaves its selection as it is. One that has had no caret gets it at the end. */
function placeCaret(id, text) {
  return withLive(id, node => {
    const field = node.editor?.keys ?? node.element;
    if (!isEditable(field) || field.type === 'file' || FORMATS.has(field.type)) return { problem: 'caretless' };
    const hadCaret = isInside(deepFocus(), field) || (field.isContentEditable ? field.contains(getSelection().anchorNode) : field.selectionEnd > 0);
    field.focus();
    if (!isInside(deepFocus(), field)) return { problem: 'unfocused' };
    if (!hadCaret && !node.editor) getSelection().modify('move', 'forward', 'documentboundary');
    arm(node, 'keys');
    guard.throughout = !isCodeBox(field);
    Object.assign(guard, { inserted: text, types: true });
    if (typeof field.selectionStart === 'number' && !node.editor) {
      guard.expected = field.value.slice(0, field.selectionStart) + text + field.value.slice(field.selectionEnd);
    }
    action.typedIn = node.element;
    return { keyByKey: isCodeBox(field), whole: isCodeEditor(node) };
  });
}

function inserted() {
  const { node, expected, inserted: text } = guard ?? {};
  const outcome = verdict();
  if (!node || outcome !== 'reached') return outcome;
  if (isCodeBox(node.element)) return textInBoxes(node.element, text.length) === text ? 'reached' : 'differs';
  return (expected === undefined ? textOf(node).includes(text.trim()) : textOf(node) === expected) ? 'reached' : 'differs';
}

function startsOf(text, content) {
  const starts = [];
  for (let at = content.indexOf(text); at >= 0; at = content.indexOf(text, at + text.length)) starts.push(at);
  return starts;
}

function selectText(id, text, occurrence) {
  return withLive(id, node => {
    const field = node.element;
    if (!isEditable(field) || node.states & State.PASSWORD) return { problem: 'caretless' };
    const starts = startsOf(text, textOf(node));
    if (occurrence >= starts.length) return { problem: 'absent' };
    field.focus();
    if (!isInside(deepFocus(), field)) return { problem: 'unfocused' };
    if (field.isContentEditable) {
      if (!selectInMarkup(field, text, occurrence, starts.length)) return { problem: 'absent' };
    } else {
      selectInValue(field, starts[occurrence], text.length);
    }
    // An editor takes over the selection when the browser announces it.
    return drawn().then(() => ({ done: true, differs: tidy(selectedIn(field)) !== tidy(text) }));
  });
}

const selectedIn = field => typeof field.selectionStart === 'number' ? field.value.slice(field.selectionStart, field.selectionEnd) : String(getSelection());

function selectInValue(field, start, length) {
  if (typeof field.selectionStart === 'number') return field.setSelectionRange(start, start + length);
  // An email or number input has no selection that a script can set.
  getSelection().modify('move', 'backward', 'documentboundary');
  for (let at = 0; at < start + length; at++) getSelection().modify(at < start ? 'move' : 'extend', 'forward', 'character');
}

/** Says whether the markup has the text as often as it is shown, so that the occurrence is the one that was meant. */
function selectInMarkup(field, text, occurrence, count) {
  const pieces = [];
  let content = '';
  const collect = part => {
    if (part.nodeType === TEXT_NODE) {
      pieces.push({ part, from: content.length });
      content += part.data;
    } else if (part.nodeType === ELEMENT_NODE) {
      const { display } = getComputedStyle(part);
      const gap = part.localName === 'br' || !/^(inline|contents|none)/.test(display) ? '\n' : '';
      content += gap;
      if (display !== 'none') part.childNodes.forEach(collect);
      content += gap;
    }
  };
  collect(field);
  const pattern = text.replace(/[.*+?^${}()|[\]\\]/g, '\\$&').replace(/\s+/g, '\\s+');
  const matches = Array.from(content.matchAll(new RegExp(pattern, 'g')));
  if (matches.length !== count) return false;
  const start = matches[occurrence].index;
  const end = start + matches[occurrence][0].length;
  const first = pieces.find(({ part, from }) => from + part.length > start);
  const last = pieces.findLast(({ from }) => from < end);
  if (!first || !last) return false;
  getSelection().setBaseAndExtent(first.part, Math.max(0, start - first.from), last.part, Math.min(last.part.length, end - last.from));
  return true;
}
