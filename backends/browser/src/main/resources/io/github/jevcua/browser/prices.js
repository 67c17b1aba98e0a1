// What the style of a price says, and its characters do not.

const CURRENCY = /\p{Sc}|\b(?:[A-Z]{3}|kr)\b/u;
const BARE_AMOUNT = /^\D{0,5}\d[\d.,'\s]*\D{0,5}$/;
/** Stands before raised digits until the whole text is known. */
const RAISED = '\uffff';

/** Two small digits straight after a number, as in $89⁹⁹. */
function areRaisedCents(text, rect, run) {
  return rect.height < run.lineHeight * 0.9 && /^\s*\d\d(?:\s*\p{Sc})?\s*$/u.test(text) && /\d\s*$/.test(run.name);
}

function withPriceStyle(text, struck) {
  const plain = text.includes(RAISED) ? text.replace(/([\d.,]+)\s*\uffff\s*/g, (_, whole) => whole + decimalMark(whole, text)) : text;
  return struck && CURRENCY.test(plain) && BARE_AMOUNT.test(plain.trim()) ? `was ${plain}` : plain;
}

/** With no currency they may be a power or a footnote, so they are only kept apart. */
function decimalMark(whole, text) {
  if (!CURRENCY.test(text)) return ' ';
  if (/[.,]\d\d?$/.test(whole)) return ' ';
  return whole.includes('.') ? ',' : '.';
}
