// One pass over the laid-out document, which gives the tree of what a person can see.

const MOST_NODES = 30000;
const DEEPEST = 400;
const EVERYWHERE = { left: -Infinity, top: -Infinity, right: Infinity, bottom: Infinity };
const LEAVES = setOf('input select textarea img svg canvas video audio iframe frame progress object');

const { ELEMENT_NODE, TEXT_NODE } = Node;
const OWN_CONTROLS = 'a[href], button, input, select, textarea';

const identities = new WeakMap();
let lastId = 0;

/** An id belongs to a DOM element for good. `part` tells apart the nodes that one element gives. */
function idOf(element, part) {
  let ids = identities.get(element);
  if (!ids) identities.set(element, ids = new Map());
  if (!ids.has(part)) ids.set(part, ++lastId);
  return ids.get(part);
}

/** With every field there from the start, all nodes have one shape, which is quicker. */
function newNode(element, role, rect, part = '') {
  return {
    id: idOf(element, part), element, role, rect, name: '', description: '', value: null,
    states: 0, actions: 0, range: null, cell: null, hints: null, children: [],
    parent: null, around: null, covered: false, hinted: null, written: null,
    decorative: undefined, source: undefined, struck: undefined, lineHeight: undefined, unlabelled: undefined, rich: undefined,
  };
}

/** A copy, as each reading of the browser's own rectangle is a call into it. */
function boxOf(target) {
  const { x, y, width, height } = target.getBoundingClientRect();
  return newBox(x, y, width, height);
}

const newBox = (left, top, width, height) => ({ left, top, right: left + width, bottom: top + height, width, height });

const overlaps = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
const overlap = (a, b) => ({
  left: Math.max(a.left, b.left), top: Math.max(a.top, b.top), right: Math.min(a.right, b.right), bottom: Math.min(a.bottom, b.bottom),
});
/** Also true of a box with no size, as an empty cell can be. */
const liesIn = (rect, clip) => overlaps(clip, clip) && rect.bottom > clip.top && rect.top < clip.bottom && rect.right >= clip.left && rect.left < clip.right;
const scrolls = overflow => overflow === 'auto' || overflow === 'scroll';

class Walk {
  fields = [];
  overlays = [];
  regions = [];
  suspects = [];
  hoverHosts = new HoverHosts();
  count = 0;
  cut = false;
  #labels = new Map();
  #backgrounds = new Backgrounds();
  #focus = deepFocus();
  #html = document.documentElement;
  #body = document.body;
  #editors = drawnEditors();
  /** The combo box that each frame is drawn around. */
  #framed = new Map();
  #choosingSeveral;
  #spinning = spinningElements();
  #page = { left: getComputedStyle(document.documentElement).direction === 'rtl' ? -Infinity : -scrollX, top: -scrollY, right: Infinity, bottom: Infinity };

  /** An element's own `labels` searches the whole document each time. */
  labelsOf(field) {
    const root = field.getRootNode();
    if (!this.#labels.has(root)) this.#labels.set(root, Map.groupBy(root.querySelectorAll('label'), label => label.control));
    return this.#labels.get(root).get(field) ?? [];
  }

  isChoosingSeveral() {
    return this.#choosingSeveral ??= takesSeveral(this.#focus);
  }

  document() {
    const flow = new Flow(document.documentElement);
    // With every field there from the start, it keeps one shape, and is quick to copy for each element.
    const around = {
      clip: this.#page, positionedClip: this.#page, port: EVERYWHERE, depth: 0, scroller: null, pointer: false, pinned: false, floating: false,
      positioned: false, fixed: false, inMessage: false, inert: false, decorative: false, struck: false, pressable: false, disabled: false, labelling: false, listenerDepth: -Infinity, inChoice: false,
      resizes: false, inRow: false, inPopup: false, inList: false, inItem: false, restyled: false,
    };
    this.#visit(document.documentElement, around, flow);
    return flow.finish();
  }

  /** `around` is what the ancestors impose: what they clip, what they scroll, whether they are pinned or disabled. */
  #visit(element, around, flow) {
    const tag = element.localName;
    if (UNREAD.has(tag) || element === cursorHost) return;
    if (tag === 'br') return flow.space();
    if (this.count > MOST_NODES || around.depth > DEEPEST) return void (this.cut = true);
    const style = getComputedStyle(element);
    const display = style.display;
    const isFaded = display !== 'none' && style.opacity < .03;
    const visible = display !== 'none' && style.visibility === 'visible';
    if (isFaded || !visible) this.hoverHosts.noteHidden(element);
    if (display === 'none') return tag === 'input' ? this.#addBehindLabel(element, around, flow) : undefined;
    const isField = FIELDS.has(tag);
    if (isFaded && !isField && !holdsBareComboBox(element) && !element.getAnimations().length) return;
    if (shadowOf(element)) watch(shadowOf(element));

    const rect = boxOf(element);
    const here = this.#surroundings(element, style, rect, around);
    if (mayHideRoot(element, tag, rect)) this.suspects.push(element);
    if (visible && this.#editors.has(element)) return this.#addEditor(element, rect, here, flow);
    const role = drawnRoleOf(element, roleOf(element, tag), here, around);
    if (role === 'DIALOG') here.inPopup = false;
    // A modal dialog hides the rest of the page from screen readers, and people still read its messages.
    if (role === 'ALERT' || role === 'STATUS') Object.assign(here, { inMessage: true, decorative: false });
    const keeps = visible && mayBeKept(role, here) && !isInside(this.#focus, element);
    if (keeps && this.#reuse(keptOf(element, role, rect, here), flow)) return;
    const before = keeps && this.#noted();
    const clips = element !== this.#html && style.overflow !== 'visible';
    const node = visible ? this.#nodeFor(element, role, clips && !isField && canScroll(element, style), rect, here, around) : null;
    if (!visible && tag === 'input') return this.#addBehindLabel(element, around, flow);
    if (node && isField) return this.#addField(node, style, here, flow);
    const inside = this.#inside(element, tag, clips && style, rect, here, node);
    if (!node && !LEAVES.has(tag) && tag !== 'form' && joinsText(element, display)) {
      flow.enterInline(rect);
      return this.#visitChildren(element, style, visible, inside, flow, false);
    }
    const own = new Flow(element);
    if (!LEAVES.has(tag) && style.contentVisibility !== 'hidden') this.#visitChildren(element, style, visible, inside, own, !role || role === 'GROUP' || role === 'LIST');
    const framed = this.#framed.get(element);
    const children = framed ? joinFramed(framed, element, own.finish()) : own.finish();
    if (attr(element, 'aria-busy') === 'true') children.unshift(this.#busy(element, rect));
    if (isRegion(element, role, style, children)) this.regions.push(element);
    if (node) {
      node.children = children;
      const held = children.length;
      this.#describe(node, here);
      this.count -= held - node.children.length;
    }
    // A box that only stacks messages is none itself.
    const isStack = role === 'ALERT' && !element.hasAttribute('role') && some(children, child => child.role === 'ALERT' || child.role === 'STATUS');
    // What is drawn around a dropdown, or around its options, is no control besides them.
    if (node && !role && (framed?.proxy === element || children.some(isPartOfDropdown))) node.actions &= Operation.SCROLL;
    const isWrapper = node?.role === 'GROUP' && !role && !node.name && !node.actions && !element.hasAttribute('aria-busy');
    const seen = node && !isStack && !isWrapper && (children.length > 0 || overlaps(rect, here.clip) || (CELLS.has(role) && liesIn(rect, here.clip)));
    const shown = seen && isWorthShowing(node);
    flow.add(element, shown ? [this.#placed(node, here), ...node.beside ?? []] : children);
    if (keeps && shown && !node.beside) this.#keep(node, before);
  }

  /** The lists that a part of the walk adds to, which must get the same again when that part is not walked. */
  get #lists() {
    return { fields: this.fields, overlays: this.overlays, regions: this.regions, hosts: this.hoverHosts.hosts };
  }

  #noted() {
    return { count: this.count, suspects: this.suspects.length, lengths: Object.values(this.#lists).map(list => list.length) };
  }

  #keep(node, before) {
    if (this.cut || this.suspects.length > before.suspects) return;
    const notes = Object.fromEntries(Object.entries(this.#lists).map(([name, list], i) => [name, list.slice(before.lengths[i])]));
    kept.set(node.element, { node, name: node.name, count: this.count - before.count, notes });
  }

  #reuse(last, flow) {
    if (!last || this.count + last.count > MOST_NODES) return false;
    this.count += last.count;
    for (const [name, list] of Object.entries(this.#lists)) for (const note of last.notes[name]) list.push(note);
    // A heading above it may have named it.
    last.node.name = last.name;
    flow.add(last.node.element, [last.node]);
    return true;
  }

  #visitChildren(element, style, visible, inside, flow, mayHoldCards) {
    flow.mayHoldCards ||= mayHoldCards;
    const folded = element.localName === 'details' && !element.open;
    let legible;
    for (const child of childrenOf(element)) {
      if (folded && child.localName !== 'summary') continue;
      const type = child.nodeType;
      if (type === ELEMENT_NODE) this.#visit(child, inside, flow);
      else if (type !== TEXT_NODE) continue;
      else if (!/\S/.test(child.data)) flow.space();
      else if (legible ??= visible && !inside.labelling && this.#backgrounds.isLegible(element, style)) this.count += flow.text(child, inside);
    }
  }

  #surroundings(element, style, rect, around) {
    const cursor = style.cursor;
    const here = { ...around, depth: around.depth + 1, pointer: cursor === 'pointer', resizes: cursor.endsWith('-resize') };
    const position = style.position;
    if (position === 'fixed') Object.assign(here, { clip: viewport(), port: EVERYWHERE, pinned: true });
    if (position === 'absolute') here.clip = /^rect\([01]px, [01]px/.test(style.clip) ? { left: 0, top: 0, right: 0, bottom: 0 } : around.positionedClip;
    if (position === 'fixed' || position === 'absolute' || position === 'sticky') {
      here.floating = true;
      if (overlaps(rect, viewport()) && style.pointerEvents !== 'none' && style.visibility === 'visible') this.overlays.push({ element, rect, pinned: here.pinned });
    }
    here.inPopup ||= position === 'fixed' || position === 'absolute';
    here.fixed = position === 'fixed';
    here.positioned = position !== 'static';
    here.restyled ||= restyled.has(element);
    here.inert ||= element.hasAttribute('inert');
    here.decorative ||= attr(element, 'aria-hidden') === 'true' || isLigature(element, style);
    here.struck ||= style.textDecorationLine.includes('line-through');
    return here;
  }

  /** `style` is given only for an element that clips what overflows it. */
  #inside(element, tag, style, rect, here, node) {
    const inside = { ...here, pressable: here.pressable || Boolean(node?.actions & Operation.CLICK) };
    inside.disabled ||= Boolean(node?.states & State.DISABLED) && tag !== 'fieldset';
    if (tag === 'label' && isNamedByLabel(element.control)) inside.labelling = true;
    if (isListening(element) && element !== this.#body) inside.listenerDepth = here.depth;
    inside.inChoice ||= Boolean(node?.actions & Operation.CLICK) && (CONTROLS.has(node.role) || tag === 'td' || CHOICE.test(classesOf(element)));
    if (node?.actions & Operation.CLICK) inside.inRow = ITEMS.has(node.role) || (node.role === 'GROUP' && element.childElementCount > 1);
    inside.inList = isDrawnList(element);
    inside.inItem ||= node?.role === 'ROW' || node?.role === 'LIST_ITEM';
    // An open menu may hide the whole page from screen readers, and a field there still shows its value.
    if (node && ENTRIES.has(node.role)) inside.decorative = false;
    if (style && style.display !== 'inline' && style.display !== 'contents' && (element !== this.#body || canScroll(element, style))) {
      if (!canScroll(element, style)) {
        const [across, down] = [style.overflowX !== 'visible', style.overflowY !== 'visible'];
        inside.clip = overlap(here.clip, { ...EVERYWHERE, ...across && { left: rect.left, right: rect.right }, ...down && { top: rect.top, bottom: rect.bottom } });
      } else if (overlaps(rect, here.clip)) {
        inside.clip = EVERYWHERE;
        // A pane that fills most of the window is the page, for a reader.
        if (rect.width * rect.height < innerWidth * innerHeight / 2) inside.port = overlap(here.port, rect);
        inside.scroller = element;
      } else {
        inside.clip = rect.width && rect.height ? here.clip : rect;
      }
    }
    if (here.positioned) inside.positionedClip = inside.clip;
    return inside;
  }

  /** Null for an element that only lays out others. */
  #nodeFor(element, role, scroller, rect, here, around) {
    const isRoot = element === this.#body || element === this.#html;
    const pressable = CONTROLS.has(role) || (!isRoot && !ENTRIES.has(role) && role !== 'DIALOG' && looksPressable(element, here, around));
    const spinner = !pressable && this.#spinning.has(element) && rect.width < 200 && !element.textContent.trim();
    const grouped = attr(element, 'aria-busy') === 'true' || (!isRoot && element.hasAttribute('aria-label'));
    if (!role && !pressable && !scroller && !spinner && !grouped) return null;
    const node = newNode(element, spinner ? 'PROGRESS_BAR' : role ?? (scroller ? 'SCROLL_AREA' : 'GROUP'), rect);
    node.states = statesOf(element, node.role) | (element === this.#focus ? State.FOCUSED : 0);
    node.actions = (pressable ? Operation.CLICK | Operation.RIGHT_CLICK : 0) | (scroller ? Operation.SCROLL : 0);
    if (pressable && !CONTROLS.has(role) || role === 'OPTION' || role === 'TREE_ITEM') node.actions |= Operation.DOUBLE_CLICK;
    return node;
  }

  #addBehindLabel(input, around, flow) {
    if (input.type !== 'checkbox' && input.type !== 'radio') return;
    const node = newNode(input, roleOf(input, 'input'), newBox(0, 0, 0, 0));
    node.states = statesOf(input, node.role);
    this.#addField(node, {}, around, flow);
  }

  #addEditor(element, rect, here, flow) {
    if (!overlaps(rect, here.clip)) return;
    const node = newNode(element, 'TEXT_FIELD', rect);
    describeEditor(node, this.#editors.get(element), this);
    flow.add(element, [this.#placed(node, here)]);
  }

  /** A check box is often invisible, with its label drawn in its place. */
  #addField(node, style, here, flow) {
    const frame = node.element.localName === 'input' && attr(node.element, 'role') === 'combobox' && frameOf(node.element);
    const shown = overlaps(frame ? frame.getBoundingClientRect() : node.rect, here.clip);
    const standsIn = !ENTRIES.has(node.role) || node.element.type === 'file' || node.element.localName === 'select' || (shown && (frame || node.role === 'COMBO_BOX'));
    if (!shown || style.opacity === '0') {
      const label = this.labelsOf(node.element).find(each => each.checkVisibility({ visibilityProperty: true, opacityProperty: true }));
      if (!standsIn || !(shown || label) || isReplaced(node.element)) return;
      if (!shown) Object.assign(node, { proxy: label, rect: boxOf(label) });
    }
    describeField(node, this, style);
    if (frame) this.#framed.set(frame, node);
    node.description ||= descriptionOf(node.element, node.name);
    addFormat(node);
    flow.add(node.element, [this.#placed(node, here), ...complaintsAbout(node), ...bubbleAt(node)]);
  }

  #describe(node, here) {
    const { element, role, children } = node;
    if (ENTRIES.has(role)) {
      describeCustomField(node, this.#labelsOfButton(element), this);
    } else if (role === 'PROGRESS_BAR') {
      node.value = attr(element, 'aria-valuenow') ?? attr(element, 'value');
      node.name = declaredName(element) || visibleText(children) || (node.value === null ? 'Loading' : '');
      node.children = [];
    } else if (role === 'IMAGE' || role === 'DOCUMENT') {
      node.name = tidy(spoken(element)) || tidy(attr(element, 'title'));
      if (role === 'DOCUMENT') node.rect = contentBox(element);
      else if (node.actions) node.role = 'BUTTON';
    } else if (role === 'GROUP' && describeSegmentedDate(node)) {
      return;
    } else if (CONTROLS.has(role)) {
      describeControl(node, this.#labelsOfButton(element));
      if (role === 'OPTION') describeOption(node, this, here);
    } else if (role === 'GROUP' && node.actions & Operation.CLICK && children.length <= 2 && children.every(isWording)) {
      node.role = 'BUTTON';
      describeControl(node, []);
    } else if (element.localName === 'output' && this.labelsOf(element).length + declaredName(element).length > 0) {
      Object.assign(node, { name: fieldName(element, this.labelsOf(element)), value: visibleText(children), children: [] });
    } else {
      describeContainer(node);
      if (node.actions & Operation.CLICK) describeDrawn(node);
    }
    node.description ||= descriptionOf(element, node.name);
    if (ENTRIES.has(role)) addFormat(node);
  }

  #labelsOfButton(element) {
    return element.localName === 'button' ? this.labelsOf(element) : [];
  }

  #busy(element, rect) {
    return Object.assign(newNode(element, 'PROGRESS_BAR', rect, 'busy'), { name: 'Loading' });
  }

  #placed(node, here) {
    this.count++;
    if (here.disabled) node.states |= State.DISABLED;
    if (node.states & State.DISABLED || here.inert) node.actions = 0;
    if (here.port !== EVERYWHERE && !overlaps(node.rect, here.port)) node.states |= State.OFFSCREEN;
    node.around = here;
    node.decorative = here.decorative;
    return node;
  }
}

/** The role that an element shows only by how it is drawn, or else `own`. */
function drawnRoleOf(element, own, here, around) {
  if ((!own || (own === 'LIST_ITEM' && !element.hasAttribute('role'))) && isDrawnOption(element, here, around)) return 'OPTION';
  if (own) return own;
  if (around.inRow && element.localName === 'a') return 'LINK';
  return isDrawnDialog(element, here) ? 'DIALOG' : drawnMessageRole(element, here, () => looksPressable(element, here, around));
}

const isPartOfDropdown = node => node.role === 'OPTION' || (node.actions & Operation.CLICK && valueLists.has(node.element.nextElementSibling));

function describeControl(node, labels) {
  // A button's own icon may have a pointer cursor too.
  if (node.element.localName === 'button') node.children = node.children.filter(child => child.role !== 'BUTTON' || child.name);
  const wording = node.children.filter(child => isWording(child) || child.role === 'GROUP' && !child.name && node.role !== 'TREE_ITEM');
  const named = wording.length ? wording : node.children.filter(child => child.role === 'LINK' || child.role === 'BUTTON');
  const visible = visibleText(named);
  node.name = controlName(node.element, visible);
  if (TICKS.has(node.role) && !declaredName(node.element) && /^(on|off|\P{L}*)$/iu.test(node.name)) node.name = labelText(labels);
  describeDrawn(node);
  // A name may add words for a screen reader to those that a person sees.
  const shortened = wording.length === 1 && hasWord(visible) && visible !== node.name ? visible : '';
  node.description = (TICKS.has(node.role) ? '' : labelText(labels)) || shortened || descriptionOf(node.element, node.name)
    || (hasWord(visible) ? firstLine(wording.filter(part => !part.decorative).map(part => part.name)) || titleIn(node.element) : visible === node.name ? '' : visible);
  node.unlabelled = TICKS.has(node.role) ? !node.name : node.role === 'BUTTON' && node.states & State.EXPANDABLE && !node.description;
  // A link around a whole card keeps its parts, so that each can be read.
  node.rich = wording.filter(part => !part.decorative).length > 2;
  if (!node.rich) node.children = node.children.filter(child => !wording.includes(child) || some([child], isInteractive));
}

function describeContainer(node) {
  const { element, role, children } = node;
  node.name = containerName(element);
  if (role === 'TABLE') numberCells(node);
  if (role === 'DIALOG') node.name ||= children.find(child => child.role === 'HEADING')?.name ?? '';
  if (role === 'LIST' && children.length === 1 && children[0].role === 'LIST' && children[0].element === element) node.children = children[0].children;
  if (role === 'GROUP' && node.actions & Operation.CLICK && (some(children, child => ENTRIES.has(child.role)) || holdsOnlyControls(node))) node.actions &= Operation.SCROLL;
  if (role === 'ALERT' && children.length > 1 && children.length <= 6 && children.every(child => isWording(child) || CONTROLS.has(child.role))) {
    node.name = visibleText(children.filter(child => isWording(child) && child.role !== 'IMAGE')) || node.name;
    node.children = children.filter(child => !isWording(child));
  }
  const plain = children.length === 1 && children[0].role === 'TEXT';
  if (role === 'HEADING' || (role !== 'ROW' && (ITEMS.has(role) || MESSAGES.has(role)) && plain)) {
    const text = visibleText(children);
    const isPressed = node.actions & Operation.CLICK;
    node.name = isPressed ? controlName(element, text) : text || node.name;
    node.children = children.filter(child => !isWording(child));
  }
}

const holdsOnlyControls = ({ children }) => children.length > 0
  && children.every(child => isInteractive(child) || (child.role === 'GROUP' && holdsOnlyControls(child)));

function isWorthShowing(node) {
  if (node.role === 'IMAGE' && node.element.closest('[aria-hidden=true]')) return false;
  if (node.actions || CELLS.has(node.role) || node.role === 'DOCUMENT' || ENTRIES.has(node.role) || CONTROLS.has(node.role)) return true;
  if (node.role === 'GROUP') return node.children.length > 0 ? Boolean(node.name) || node.element.localName !== 'section' && some(node.children, isInteractive) : false;
  return Boolean(node.name) || node.children.length > 0 || node.role === 'PROGRESS_BAR';
}

/** A listener on anything larger is there for its descendants. */
const isSimple = element => element.childElementCount <= 4 && !element.querySelector(`${OWN_CONTROLS}, td, li`);

/** A select that cannot be searched keeps its input out of sight, only for the focus and the label. */
const holdsBareComboBox = element => element.childElementCount <= 2 && !element.textContent.trim() && Boolean(element.firstElementChild?.matches('input[role=combobox]'));

const labelsAField = element => Boolean(element.id) && Boolean(element.getRootNode().querySelector(`:is(input, [role=combobox])[aria-labelledby~="${CSS.escape(element.id)}"]`));

function looksPressable(element, here, around) {
  if (element.localName === 'label' && element.control) return element.control.type === 'file' && !isNamedByLabel(element.control);
  // A caption listens to focus its field, and a divider to be dragged.
  if (!here.pointer && (element.localName === 'label' || here.resizes || (listening.has(element) && labelsAField(element)))) return element.hasAttribute('onclick');
  if (element.hasAttribute('onclick') || (listening.has(element) && isSimple(element))) return true;
  if (around.labelling) return false;
  if ((here.pointer && !around.pointer) || isDelegatedChoice(element, here, around)) return true;
  if (here.pointer && ((around.inRow && isDrawnAsButton(element)) || isDrawnList(element.nextElementSibling))) return true;
  const isCell = element.localName === 'td' || attr(element, 'role') === 'gridcell';
  return isCell && element.hasAttribute('tabindex') && !element.firstElementChild;
}

/** Whether it is part of a sentence. A custom element is inline by default, whatever it holds. */
function joinsText(element, display) {
  if (display !== 'inline' && display !== 'inline-block') return display === 'contents' && !shadowOf(element);
  const last = (shadowOf(element) ?? element).lastElementChild;
  return !last || /^(inline|contents|none)/.test(getComputedStyle(last).display);
}

/** A select that is kept only for its form, behind a dropdown that the page draws. */
const isReplaced = field => field.localName === 'select' && attr(field, 'aria-hidden') === 'true';

/** A plain button keeps the words that are on it, so its label stays a text. */
function isNamedByLabel(control) {
  if (!control || isReplaced(control) || (control.localName === 'button' && !/switch|checkbox|radio|combobox/.test(control.role))) return false;
  return /^(checkbox|radio)$/.test(control.type) || control.checkVisibility({ visibilityProperty: true });
}

function canScroll(element, style) {
  return ((scrolls(style.overflowY) || (style.overflowY === 'hidden' && isWindowOnto(element))) && element.scrollHeight > element.clientHeight + 1)
    || (scrolls(style.overflowX) && element.scrollWidth > element.clientWidth + 1);
}

/** A list that draws its own scroll bar hides its overflow, and gives its content the height of all its items. */
function isWindowOnto(element) {
  const height = element.firstElementChild?.style?.height;
  return Boolean(height?.endsWith('px')) && element.clientHeight > 40 && parseFloat(height) > 1.5 * element.clientHeight && /\S/.test(element.textContent);
}

function contentBox(frame) {
  const rect = frame.getBoundingClientRect();
  const style = getComputedStyle(frame);
  const [left, top] = [parseFloat(style.paddingLeft), parseFloat(style.paddingTop)];
  return newBox(rect.left + frame.clientLeft + left, rect.top + frame.clientTop + top, frame.clientWidth - left, frame.clientHeight - top);
}

function deepFocus() {
  let focus = document.activeElement;
  while (focus && shadowOf(focus)?.activeElement) focus = shadowOf(focus).activeElement;
  return focus;
}

function spinningElements() {
  const turns = effect => effect.getTiming().iterations === Infinity
    && effect.getKeyframes().some(frame => frame.rotate || /rotate/.test(frame.transform ?? ''));
  return new Set(document.getAnimations().map(animation => animation.effect).filter(effect => effect && turns(effect)).map(effect => effect.target));
}
