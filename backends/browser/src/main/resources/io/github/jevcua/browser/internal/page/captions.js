// Text that stands by a control without being tied to it.

const TICKS = setOf('CHECKBOX RADIO SWITCH');
const LONGEST_CAPTION = 60;

const isCaption = node => node && isWording(node) && node.role !== 'IMAGE' && !node.decorative && /\p{L}{2}/u.test(node.name)
  && node.name.length <= LONGEST_CAPTION && !/\.$/.test(node.name);
const strayLabel = node => isCaption(node) && node.source?.parentElement?.closest('label');

/** Names the controls among the nodes of one block that have no label of their own. */
function nameByCaptions(nodes) {
  nodes.forEach((node, index) => {
    const before = nodes[index - 1];
    if (node.role === 'TEXT' && node.element.localName === 'dd' && before?.element.localName === 'dt') node.description = before.name;
    if (node.role === 'CELL' && before && (nodes.length === 2 || (before.role === 'ROW_HEADER' && !holdsAField(nodes[index + 1])))) nameByCell(node, before);
    if (!node.unlabelled) return;
    const isAlone = nodes.length <= 4 && nodes.every(other => other === node || isWording(other) || other.role === 'BUTTON' || other.role === 'OPTION');
    const isTick = TICKS.has(node.role);
    const label = isAlone ? nodes.find(strayLabel) : !isTick && !strayLabel(nodes.at(-1)) && strayLabel(before) && before;
    const caption = label || (isTick ? isAlone && nodes.find(isCaption) : captionBefore(nodes, index));
    if (!caption) return;
    if (node.role === 'BUTTON' || (node.name && !label)) node.description = caption.name;
    else if (label || isAlone) Object.assign(node, { name: caption.name, description: node.name || node.description });
    else return;
    node.unlabelled = false;
    if (node.role === 'BUTTON') asDrawnSelect(node);
  });
}

/** The text just before a control or, where that is a sentence of explanation under a title, the title. */
function captionBefore(nodes, index) {
  const [before, title] = [nodes[index - 1], nodes[index - 2]];
  if (before?.role !== 'TEXT') return null;
  const isTitled = index === 2 && isCaption(title) && title.element.parentElement === before.element.parentElement && title.element !== before.element
    && nodes[index].rect.left >= Math.max(title.rect.right, before.rect.right);
  return isTitled ? title : isCaption(before) && before;
}

const holdsAField = cell => Boolean(cell) && some(cell.children, node => ENTRIES.has(node.role) || TICKS.has(node.role));

/** A form that is laid out as a table, with each caption in the cell before its field. */
function nameByCell(cell, captionCell) {
  const [field, ...others] = cell.children;
  const caption = captionCell.name || (captionCell.children.every(isWording) ? visibleText(captionCell.children) : '');
  if (!caption || !field?.unlabelled || field.role === 'BUTTON' || others.some(other => ENTRIES.has(other.role) || TICKS.has(other.role))) return;
  Object.assign(field, { name: caption, description: field.name || field.description, unlabelled: false });
}

/** A card or an option with several lines goes by its first. */
function firstLine(parts) {
  const worded = parts.filter(hasWord);
  return worded.length && parts.length > 1 ? worded[0] : '';
}

/** The words of a control without the note in smaller print that follows them on the same line. */
function titleIn(element) {
  if (element.childElementCount !== 2) return '';
  const [title, note] = element.children;
  const sizeOf = part => parseFloat(getComputedStyle(part).fontSize);
  const isAll = tidy(element.textContent).length <= tidy(title.textContent).length + tidy(note.textContent).length + 1;
  return isAll && saysSomething(title) && saysSomething(note) && sizeOf(note) < sizeOf(title) ? tidy(spoken(title)) : '';
}

function firstLineOf(label) {
  const parts = Array.from(childrenOf(label)).filter(child => tidy(spoken(child)));
  if (parts.some(part => part.localName === 'a')) return '';
  return (parts[0]?.nodeType === ELEMENT_NODE && firstLineOf(parts[0])) || firstLine(parts.map(part => tidy(spoken(part))));
}
