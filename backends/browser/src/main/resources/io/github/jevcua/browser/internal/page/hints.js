// What the gate and the judge may know of an element beyond its label.

const MOST_STYLE_WORDS = 40;
const MOST_STYLED_PARTS = 16;
const NAMING_ATTRIBUTES = 'data-icon data-action data-testid title id data-type data-variant data-status data-severity'.split(' ');
/** Classes that a tool made up, or that apply only in some state, as `hover:bg-red` does. */
const MEANINGLESS_CLASS = /^(css|sc|jss|svelte)-|^(dropdown|menu)-item$|[:[]|ripple|focus|motion|-appear/i;
const GLYPHS = /[\p{Extended_Pictographic}\p{So}×]/gu;
const ICON_FONT = /icon|symbols|awesome/i;
const SCRIPTED_LINK = /method|confirm|remote|click|toggle|^download$|hx-(post|put|patch|delete)/;
/** A step of an address, or a value in its query, that names what following it does. */
const DELETING_ADDRESS = /[/=](delete|destroy|remove)(?:\.\w+)?(?:[/?&]|$)/i;
const CARD = /(^|[\s_-])(card|panel|tile)(-root)?(\s|$)|Card-root/;

const fileName = address => /^(?!data:|blob:)(?:[^?#]*\/)?([^/?#]*?)(?:\.\w+)?(?:[?#].*)?$/.exec(address ?? '')?.[1] ?? '';

function wordsIn(text) {
  const words = text.replace(/(\p{Ll}\d*)(\p{Lu})/gu, '$1 $2').toLowerCase().split(/[^\p{L}\p{M}\p{N}]+/u);
  return [...text.match(GLYPHS) ?? [], ...words.map(word => word.replace(/\d+$/, '')).filter(word => word.length > 1 && !/\d/.test(word))];
}

const meaningfulClasses = remembering(classes => classes.split(/\s+/).filter(name => !MEANINGLESS_CLASS.test(name)).join(' '));

/** What its attributes call one element. */
function namesOf(element) {
  const tag = element.localName;
  const names = [meaningfulClasses(classesOf(element))];
  for (const name of NAMING_ATTRIBUTES) names.push(attr(element, name));
  if (tag === 'use') names.push((attr(element, 'href') ?? attr(element, 'xlink:href'))?.replace(/.*#/, ''));
  else if (tag === 'title') names.push(element.textContent);
  else if (tag === 'img' || element.type === 'image') names.push(attr(element, 'alt'), fileName(attr(element, 'src')));
  else if (tag.includes('-')) names.push(attr(element, 'name'), attr(element, 'icon'), attr(element, 'variant'));
  return names.join(' ');
}

/** What its style draws in an element: generated content, a picture, or a word that an icon font turns into one. */
function drawnIn(element) {
  if (element instanceof SVGElement) return '';
  const style = getComputedStyle(element);
  const picture = /url\("(.*?)"\)/.exec(style.backgroundImage + style.maskImage)?.[1];
  const generated = /^"(.{1,30})"/.exec(getComputedStyle(element, '::before').content)?.[1];
  return [generated, fileName(picture), isLigature(element, style) ? element.textContent : ''].join(' ');
}

const isLigature = (element, style) => !element.firstElementChild && /^\s*[a-z][a-z\d_]*\s*$/.test(element.textContent)
  && (ICON_FONT.test(style.fontFamily.split(',')[0]) || /(^|\s)material-(icons|symbols)/.test(classesOf(element)));

/** The first few elements inside, as laid out, other than controls of their own. */
function partsOf(element, parts = []) {
  for (const child of childrenOf(element)) {
    if (parts.length >= MOST_STYLED_PARTS) break;
    if (child.nodeType !== ELEMENT_NODE || child.matches(`${OWN_CONTROLS}, [role=button], path, style`)) continue;
    if (!(child instanceof SVGElement && child.localName !== 'svg') && getComputedStyle(child).display === 'none') continue;
    parts.push(child);
    partsOf(child, parts);
  }
  return parts;
}

/** The elements around a message that hold nothing else. */
function wrappersOf(element) {
  const wrappers = [];
  const text = element.textContent.trim();
  for (let up = parentOf(element); up && up !== document.body && wrappers.length < 3; up = parentOf(up)) {
    if (shadowOf(up) !== element.getRootNode() && (up.childElementCount > 4 || up.textContent.replace(GLYPHS, '').trim().length > text.length)) break;
    wrappers.push(up);
  }
  return wrappers;
}

let styles = { sheets: 0, known: new WeakMap() };

/** A control keeps its words while its markup and the style sheets stay as they are. Markup does not show shadow roots. */
function rememberedStyleOf(node) {
  const { element } = node;
  if (!CONTROLS.has(node.role) || element.getRootNode() !== document) return styleOf(node);
  const markup = element.outerHTML;
  const known = styles.known.get(element);
  if (known?.markup === markup) return known.style;
  const style = styleOf(node);
  if (markup.length < 4000 && !/<\w+-/.test(markup)) styles.known.set(element, { markup, style });
  return style;
}

function styleOf(node) {
  const { element, role } = node;
  const isMessage = role === 'ALERT' || role === 'STATUS';
  if (!isMessage && !CONTROLS.has(role) && !ENTRIES.has(role) && !(node.actions & Operation.CLICK)) return '';
  const texts = [/^(submit|image)$/.test(element.type) && element.form ? 'submit' : ''];
  if (isMessage && FIELDS.has(element.localName)) return 'invalid';
  if (isMessage || (CONTROLS.has(role) && element.localName !== 'option')) {
    const parts = partsOf(element);
    const icons = parts.filter(part => part instanceof SVGElement || !hasWord(part.textContent) || isLigature(part, getComputedStyle(part)));
    for (const icon of icons) texts.push(namesOf(icon), drawnIn(icon));
    if (role !== 'LINK' || !hasWord(node.name)) texts.push(drawnIn(element), DELETING_ADDRESS.exec(attr(element, 'href') ?? '')?.[1]);
    texts.push((node.name || element.textContent).slice(0, 200).match(GLYPHS)?.join(' '), namesOf(element));
    const host = element.getRootNode().host;
    if (isMessage) texts.push(...[...wrappersOf(element), ...parts].map(namesOf));
    else if (host && element.parentNode === element.getRootNode()) texts.push(namesOf(host));
  } else {
    texts.push(namesOf(element));
  }
  return styleWords(texts.join(' '));
}

const styleWords = remembering(text => Array.from(new Set(wordsIn(text))).slice(0, MOST_STYLE_WORDS).join(' '));

function shortcutOf({ element, role }) {
  if (role === 'TEXT') return '';
  const key = attr(element, 'accesskey')?.trim().split(/\s+/)[0];
  return tidy(attr(element, 'aria-keyshortcuts')) || (key ? `${navigator.platform.startsWith('Mac') ? 'Ctrl+Alt' : 'Alt'}+${key.toUpperCase()}` : '');
}

function navigates({ element, role }) {
  const href = role === 'LINK' && element.localName === 'a' && element.href;
  if (!/^https?:/.test(href)) return false;
  if (element.getAttributeNames().some(name => SCRIPTED_LINK.test(name))) return false;
  if (href.split('#')[0] !== document.URL.split('#')[0]) return true;
  return /^#!?\/./.test(element.hash) || Boolean(element.hash && document.getElementById(element.hash.slice(1)));
}

/** A form, a dialog, or a box that is drawn around some text and what goes with it. */
function isRegion(element, role, style, children) {
  if (role === 'DIALOG' || element.localName === 'form' || attr(element, 'role') === 'form') return true;
  if (children.length === 0 || (role && role !== 'GROUP' && role !== 'LIST_ITEM') || element === document.body || element === document.documentElement) return false;
  const isBox = element.localName === 'article' || CARD.test(classesOf(element)) || style.boxShadow !== 'none'
    || (style.borderLeftStyle !== 'none' && style.borderTopWidth !== '0px' && style.borderLeftWidth !== '0px' && style.borderBottomWidth !== '0px');
  return isBox && some(children, isWording) && (children.length > 1 || children[0].children.length > 1);
}

/** Gives each node its hints. `regions` are the elements that the walk took for forms, cards and dialogs. */
function addHints(nodes, regions) {
  const sheets = document.styleSheets.length;
  if (styles.sheets !== sheets) styles = { sheets, known: new WeakMap() };
  const paths = new Map();
  const pathOf = element => {
    if (!element || !regions.size) return '';
    if (!paths.has(element)) {
      // A button can belong to a form that it stands outside.
      const form = element.hasAttribute('form') && element.form;
      const outer = pathOf(form && !isInside(form, element) ? form : parentOf(element));
      paths.set(element, regions.has(element) ? `${outer}${idOf(element, '')}/` : outer);
    }
    return paths.get(element);
  };
  const round = {};
  for (const node of nodes) if (node.card) regions.add(node.element);
  for (const node of nodes) {
    // A node that was kept has its hints, unless what is around it has changed.
    if (!node.parent || (node.hinted && node.parent.hinted === node.hinted && node.parent.hinted !== round)) continue;
    if (node.hinted && (node.hints?.[2] ?? '') === pathOf(node.element)) continue;
    node.hinted = round;
    const isCut = Boolean(node.cut) || node.name.length >= LONGEST_TEXT || holdsMore(node);
    const hints = [rememberedStyleOf(node), shortcutOf(node), pathOf(node.element), navigates(node), isCut];
    node.hints = hints.some(Boolean) ? hints : null;
  }
}
