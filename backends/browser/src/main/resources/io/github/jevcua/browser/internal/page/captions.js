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
    if (node.role === 'CELL' && nodes.length === 2 && before?.name) nameByCell(node.children, before.name);
    if (!node.unlabelled) return;
    const isAlone = nodes.length <= 4 && nodes.every(other => other === node || isWording(other) || other.role === 'BUTTON');
    const isTick = TICKS.has(node.role);
    const label = isAlone ? nodes.find(strayLabel) : !isTick && !strayLabel(nodes.at(-1)) && strayLabel(before) && before;
    const caption = label || (isTick ? isAlone && nodes.find(isCaption) : before?.role === 'TEXT' && isCaption(before) && before);
    if (!caption) return;
    if (node.role === 'BUTTON' || (node.name && !label)) node.description = caption.name;
    else if (label || isAlone) Object.assign(node, { name: caption.name, description: node.name || node.description });
    else return;
    node.unlabelled = false;
  });
}

/** A form that is laid out as a table of two columns. */
function nameByCell([field, ...others], caption) {
  if (field?.unlabelled && !field.name && !others.length) Object.assign(field, { name: caption, unlabelled: false });
}

/** A card or an option with several lines goes by its first. */
function firstLine(parts) {
  const worded = parts.filter(hasWord);
  return worded.length && parts.length > 1 ? worded[0] : '';
}

function firstLineOf(label) {
  const parts = Array.from(childrenOf(label)).filter(child => tidy(spoken(child)));
  if (parts.some(part => part.localName === 'a')) return '';
  return (parts[0]?.nodeType === Node.ELEMENT_NODE && firstLineOf(parts[0])) || firstLine(parts.map(part => tidy(spoken(part))));
}
