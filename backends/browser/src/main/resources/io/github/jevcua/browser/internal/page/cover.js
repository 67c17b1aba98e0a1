// What lies over what.

const viewport = () => ({ left: 0, top: 0, right: innerWidth, bottom: innerHeight });
const holds = (rect, x, y) => x >= rect.left && x < rect.right && y >= rect.top && y < rect.bottom;
const clamp = (value, least, most) => Math.max(least, Math.min(most, value));

function elementAt(x, y) {
  let hit = document.elementFromPoint(x, y);
  for (let inner; (inner = hit && shadowOf(hit)?.elementFromPoint(x, y)) && inner !== hit;) hit = inner;
  return hit;
}

/** Whether input that lands on `hit` goes to the node, and not to another control inside it. */
function reaches(hit, node) {
  for (let up = hit; up; up = parentOf(up)) {
    if (up === node.element || up === node.proxy || (up.localName === 'label' && up.control === node.element)) return true;
    if (up.matches(OWN_CONTROLS) && !CONTROLS.has(node.role)) return false;
    const other = byId.get(identities.get(up)?.get(''));
    if (other?.actions & Operation.CLICK && other.name !== node.name) return false;
  }
  // Text that is slotted into a control is hit as its shadow host.
  return Boolean(hit && shadowOf(hit)) && isInside(node.element, hit) && Boolean(node.element.querySelector('slot'));
}

/** A text's own element is the block that it stands in, which may be far wider. */
const drawnElementOf = node => node.source?.parentElement ?? node.proxy ?? node.element;

function boxesOf(node) {
  if (node.role === 'DOCUMENT') return [node.rect];
  if (!node.source) return drawnElementOf(node).getClientRects();
  measure.selectNodeContents(node.source);
  return measure.getClientRects();
}

/** A point of the viewport where a click would reach the node, the middle if it can be. */
function clearPoint(node, reached = reaches) {
  for (const box of boxesOf(node)) {
    const { left, top, right, bottom } = overlap(box, viewport());
    if (right <= left || bottom <= top) continue;
    for (const [across, down] of [[.5, .5], [.15, .5], [.85, .5], [.5, .15], [.5, .85], [.03, .1]]) {
      const [x, y] = [left + (right - left) * across, top + (bottom - top) * down];
      if (reached(elementAt(x, y), node)) return { x, y };
    }
  }
  return null;
}

/** The actions that were taken, as a node that is kept may come clear again. */
const withdrawn = [];

function restoreCovered() {
  for (const [node, actions] of withdrawn.splice(0).reverse()) Object.assign(node, { actions, covered: false });
}

/** Takes the actions from controls that something lies over, and that no scrolling would bring clear. */
function withdrawCovered(nodes, overlays) {
  if (!overlays.length) return;
  const pinned = overlays.filter(overlay => overlay.pinned);
  const solid = pinned.filter(({ rect }) => {
    const { left, top, right, bottom } = overlap(rect, viewport());
    const hit = elementAt((left + right) / 2, (top + bottom) / 2);
    return pinned.some(overlay => isInside(hit, overlay.element));
  });
  const backdrop = solid.find(({ rect }) => rect.width >= innerWidth * .9 && rect.height >= innerHeight * .9);
  const page = document.scrollingElement ?? document.documentElement;
  const [scrolled, furthest, view] = [scrollY, page.scrollHeight - innerHeight, viewport()];
  const lands = (hit, node) => isInside(hit, node.element) || reaches(hit, node);

  const isCovered = node => {
    const { rect, around } = node;
    const [x, y] = [rect.left + rect.width / 2, rect.top + rect.height / 2];
    const over = (list, atY) => list.some(overlay => holds(overlay.rect, x, atY) && !isInside(node.element, overlay.element));
    if (holds(view, x, y) && holds(around.port, x, y)) {
      if (!over(overlays, y) || clearPoint(node, lands)) return false;
      const hit = elementAt(x, y);
      const stays = overlays.some(overlay => !overlay.pinned && isInside(hit, overlay.element) && getComputedStyle(overlay.element).position !== 'sticky');
      if (stays || (around.pinned && !around.scroller)) return true;
    }
    if (around.scroller) return Boolean(backdrop) && !clearPoint({ element: around.scroller }, (hit, box) => isInside(hit, box.element)) && !isInside(node.element, backdrop.element);
    return over(solid, y + scrolled - clamp(y + scrolled - view.bottom / 2, 0, Math.max(0, furthest)));
  };

  for (const node of nodes) {
    if (node.role === 'DIALOG' && backdrop && node.around?.floating && clearPoint(node, lands)) node.states |= State.MODAL;
    if (node.around && (node.actions || node.role === 'DOCUMENT') && isCovered(node)) {
      for (const each of node.element.localName === 'select' ? [node, ...node.children] : [node]) {
        withdrawn.push([each, each.actions]);
        each.actions = 0;
      }
      node.covered = true;
    }
  }
}
