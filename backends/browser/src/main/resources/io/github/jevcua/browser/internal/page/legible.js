// Text that is laid out, and that a person still cannot see. In doubt it counts as seen.

const MOST_PAINTERS_SOUGHT = 8000;
const PICTURES = setOf('img svg canvas video iframe object embed');

const channelsOf = remembering(colour => {
  const parts = /^rgba?\((\d+), (\d+), (\d+)(?:, ([\d.]+))?\)$/.exec(colour);
  return parts && [+parts[1], +parts[2], +parts[3], +(parts[4] ?? 1)];
});

const isClear = colour => colour.startsWith('rgba(') && colour.endsWith(', 0)');
const isOpaque = colour => channelsOf(colour)?.[3] === 1 || /^(ok)?l(ab|ch)\([^/]*\)$/.test(colour);
const encloses = (outer, inner) => outer.left <= inner.left + 1 && outer.right >= inner.right - 1 && outer.top <= inner.top + 1 && outer.bottom >= inner.bottom - 1;

function blendsInto(ink, paper) {
  const [a, b] = [channelsOf(ink), channelsOf(paper)];
  return a && b ? [0, 1, 2].every(i => Math.abs(a[i] - b[i]) * a[3] <= 6) : ink === paper;
}

/** What lies behind the texts of one walk. */
class Backgrounds {
  #papers = new Map();
  #painters = null;

  isLegible(element, style) {
    if (parseFloat(style.fontSize) < 2) return false;
    const ink = style.color;
    if (isClear(ink)) return style.backgroundClip === 'text';
    const paper = this.#paperOf(element, style);
    if (!paper || !blendsInto(ink, paper.colour)) return true;
    return style.webkitTextFillColor !== ink || style.textShadow !== 'none' || style.webkitTextStrokeWidth !== '0px' || this.#mayStandOut(element, paper);
  }

  /** The nearest plain colour behind an element, and whose it is. Null where a picture or a tint comes first. */
  #paperOf(element, style) {
    if (!element) {
      const isWhite = window === top && !getComputedStyle(document.documentElement).colorScheme.includes('dark');
      return isWhite ? { colour: 'rgb(255, 255, 255)', owner: document.documentElement } : null;
    }
    if (!this.#papers.has(element)) {
      const { backgroundColor: colour, backgroundImage } = style ?? getComputedStyle(element);
      this.#papers.set(element, backgroundImage !== 'none' ? null
        : isClear(colour) ? this.#paperOf(parentOf(element)) : isOpaque(colour) ? { colour, owner: element } : null);
    }
    return this.#papers.get(element);
  }

  /** Whether anything else may be painted between the text and that colour. */
  #mayStandOut(element, { colour, owner }) {
    measure.selectNodeContents(element);
    const rect = measure.getBoundingClientRect();
    if (owner !== document.body && owner !== document.documentElement && !encloses(owner.getBoundingClientRect(), rect)) return true;
    for (let up = element; up; up = up === owner ? null : parentOf(up)) {
      const style = getComputedStyle(up);
      if (style.mixBlendMode !== 'normal' || style.filter !== 'none' || style.backdropFilter !== 'none' || style.borderImageSource !== 'none'
          || style.boxShadow.includes('inset') || up.matches(':modal') && up !== owner
          || ['::before', '::after'].some(part => getComputedStyle(up, part).content !== 'none')) return true;
    }
    this.#painters ??= paintersOfDocument();
    // What is outside an opaque box is behind it, or covers it.
    return this.#painters.some(painter => !painter.element
      || (painter.colour !== colour && overlaps(painter.rect, rect) && !isInside(element, painter.element)
        && (owner === document.body || isInside(painter.element, owner))));
  }
}

/** The elements that may paint something. One with no element stands for all that there was no time to look at. */
function paintersOfDocument() {
  const painters = [];
  const left = [document.documentElement];
  for (let sought = 0; left.length; sought++) {
    if (sought > MOST_PAINTERS_SOUGHT) return [{}];
    const element = left.pop();
    const style = getComputedStyle(element);
    if (style.display === 'none' || element === cursorHost) continue;
    const isPicture = PICTURES.has(element.localName) || style.backgroundImage !== 'none';
    if (isPicture || !isClear(style.backgroundColor) || style.position === 'absolute' || style.position === 'fixed') {
      painters.push({ element, rect: element.getBoundingClientRect(), colour: isPicture ? '' : style.backgroundColor });
    }
    if (!PICTURES.has(element.localName)) for (const child of childrenOf(element)) if (child.nodeType === ELEMENT_NODE) left.push(child);
  }
  return painters;
}

/** Takes out texts that a blank, opaque neighbour lies over. What a menu or a dialog covers for a while stays. */
function dropCoveredTexts(root, overlays) {
  const covers = overlays.filter(({ element, pinned }) => !pinned && !element.firstElementChild && !shadowOf(element) && !element.textContent.trim()
    && !FIELDS.has(element.localName) && isOpaque(getComputedStyle(element).backgroundColor) && getComputedStyle(element).opacity === '1');
  if (!covers.length) return;
  const isCovered = ({ element, rect, role, actions, children }) => (role === 'TEXT' || MESSAGES.has(role)) && !actions && !children.length
    && covers.some(cover => encloses(cover.rect, rect) && isInside(element, parentOf(cover.element)) && liesOver(cover.element, element, rect));
  const prune = node => {
    const seen = node.children.filter(child => !isCovered(child));
    if (seen.length < node.children.length) touch(node.element);
    node.children = seen;
    node.children.forEach(prune);
  };
  prune(root);
}

/** Text that takes no pointer events is missed by a hit test, even where it is on top. */
function liesOver(cover, element, rect) {
  const stack = cover.getRootNode().elementsFromPoint(rect.left + rect.width / 2, rect.top + rect.height / 2);
  return stack[0] === cover && stack.includes(element) && !element.contains(cover)
    && [element, ...element.children].every(part => getComputedStyle(part).pointerEvents !== 'none');
}
