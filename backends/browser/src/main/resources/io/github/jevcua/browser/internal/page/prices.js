// What the style of a price says, and its characters do not.

const CURRENCY = /\p{Sc}|\b(?:[A-Z]{3}|kr)\b/u;
const BARE_AMOUNT = /^\D{0,5}\d[\d.,'\s]*\D{0,5}$/;
/** Stands before raised digits until the whole text is known. */
const RAISED = '\uffff';

/** Two small digits straight after a number, as in $89⁹⁹. */
function areRaisedCents(text, rect, run) {
  return rect.height < run.lineHeight * 0.9 && /^\s*\d\d(?:\s*\p{Sc})?\s*$/u.test(text) && /\d[.,]?\s*$/.test(run.name);
}

function withPriceStyle(text, struck) {
  const plain = text.includes(RAISED) ? text.replace(/([\d.,]+)\s*\uffff\s*/g, (_, whole) => /[.,]$/.test(whole) ? whole : whole + decimalMark(whole, text)) : text;
  return struck && CURRENCY.test(plain) && BARE_AMOUNT.test(plain.trim()) ? `was ${plain}` : plain;
}

/** With no currency they may be a power or a footnote, so they are only kept apart. */
function decimalMark(whole, text) {
  if (!CURRENCY.test(text)) return ' ';
  if (/[.,]\d\d?$/.test(whole)) return ' ';
  return whole.includes('.') ? ',' : '.';
}

const isSign = node => node && /^(\p{Sc}|[A-Z]{2,3}\p{Sc}?|kr)$/u.test(node.name);

/** Whether two texts are drawn as one: the second starts where the first ends, on its line. */
function adjoin(left, right) {
  if (left?.role !== 'TEXT' || right?.role !== 'TEXT' || left.decorative !== right.decorative) return false;
  const gap = right.rect.left - left.rect.right;
  return gap > -3 && gap < Math.max(left.rect.height, right.rect.height) / 2 && right.rect.top < left.rect.bottom && right.rect.bottom > left.rect.top;
}

/** Makes one text of a price whose cents, and perhaps whose sign, are each in a box of their own. */
function joinBoxedPrices(nodes) {
  for (let i = 1; i < nodes.length; i++) {
    const [whole, cents] = [nodes[i - 1], nodes[i]];
    if (!/^[.,]?\d\d(\s*\p{Sc})?$/u.test(cents.name) || !/\d[.,]?$/.test(whole.name) || !adjoin(whole, cents)) continue;
    const hasMark = /[.,]$/.test(whole.name) || /^[.,]/.test(cents.name);
    if (!hasMark && cents.lineHeight >= whole.lineHeight * 0.9) continue;
    const from = isSign(nodes[i - 2]) && adjoin(nodes[i - 2], whole) ? i - 2 : i - 1;
    const to = isSign(nodes[i + 1]) && adjoin(cents, nodes[i + 1]) ? i + 1 : i;
    const parts = nodes.slice(from, to + 1);
    const text = parts.map((part, at) => part === cents ? (hasMark ? '' : RAISED) + part.name : (from + at > i ? ' ' : '') + part.name).join('');
    if (!CURRENCY.test(text)) continue;
    whole.name = withPriceStyle(text.replace(/^was /, ''), whole.struck);
    whole.rect = newBox(parts[0].rect.left, whole.rect.top, parts.at(-1).rect.right - parts[0].rect.left, whole.rect.height);
    nodes.splice(from, parts.length, whole);
    i = from;
  }
}
