// Rows and lists: those that the page declares, and those that it only draws.

const isWording = node => !node.actions && (node.role === 'TEXT' || node.role === 'IMAGE' || node.role === 'HEADING');
const some = (nodes, test) => nodes.some(node => test(node) || some(node.children, test));
const isInteractive = node => (node.actions & ~Operation.SCROLL) !== 0 || (node.states & State.DISABLED) !== 0 || node.role === 'DOCUMENT';

function visibleText(nodes) {
  return tidy(nodes.filter(node => !node.decorative).map(node => node.name || visibleText(node.children)).join(' '));
}

/** For each container, the kinds of card that it has repeated: a list that is filtered down to one stays a list. */
const repeatedIn = new WeakMap();

/** A block with no role whose content could be one result among many. A label with its field is none. */
function cardKind(element, nodes) {
  const card = nodes.length === 1 && nodes[0].element === element ? nodes[0] : null;
  if (card && !(card.role === 'GROUP' || card.rich)) return null;
  const parts = card ? card.children : nodes;
  if (parts.length < 2 || !parts.some(part => isWording(part) || part.role === 'LINK') || parts.some(part => part.role === 'TABLE')) return null;
  const has = roles => parts.some(part => roles.has(part.role));
  // The one button beside a dropdown is its arrow.
  const arrows = parts.filter(part => ENTRIES.has(part.role) && part.states & State.EXPANDABLE).length;
  const buttons = parts.filter(part => part.role === 'BUTTON').length;
  if (has(ENTRIES) && (buttons === 0 || (buttons === arrows && parts.length === 3))) return null;
  return `${element.localName} ${element.classList[0] ?? parts.map(part => part.role).join()}`;
}

/** Rewrites `nodes`, in which each of `spans` marks what one child of `parent` gave. */
function groupCards(parent, nodes, spans) {
  const known = repeatedIn.get(parent) ?? new Set();
  const counted = new Set();
  for (const span of spans) (counted.has(span.kind) ? known : counted).add(span.kind);
  if (!known.size) return nodes;
  repeatedIn.set(parent, known);
  const grouped = [];
  const lists = new Map();
  let done = 0;
  for (const { kind, element, from, to } of spans.filter(span => known.has(span.kind))) {
    while (done < from) grouped.push(nodes[done++]);
    if (!lists.has(kind)) {
      lists.set(kind, newNode(parent, 'LIST', boxOf(parent), 'list ' + kind));
      grouped.push(lists.get(kind));
    }
    const own = to - from === 1 && nodes[from].element === element;
    const item = own && nodes[from].role === 'GROUP' ? nodes[from] : newNode(element, 'LIST_ITEM', boxOf(element), 'item');
    if (item !== nodes[from]) item.children = nodes.slice(from, to);
    Object.assign(item, { role: 'LIST_ITEM', card: true });
    if (item.children.every(child => child.states & State.OFFSCREEN)) item.states |= State.OFFSCREEN;
    lists.get(kind).children.push(item);
    done = to;
  }
  return grouped.concat(nodes.slice(done));
}

/** People call a list or table by the heading above it. */
function nameByHeadings(nodes) {
  for (let i = 1; i < nodes.length; i++) {
    const node = nodes[i];
    if (!node.name && (node.role === 'LIST' || node.role === 'TABLE') && nodes[i - 1].role === 'HEADING') node.name = nodes[i - 1].name;
  }
}
