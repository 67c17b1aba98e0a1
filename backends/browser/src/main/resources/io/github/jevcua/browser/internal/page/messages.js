// Messages that declare no role, and those that the browser shows for a page.

const LONGEST_MESSAGE = 400;
const ALARMING = /(^|[\s_-])(toast|snack-?bar|alert|errors?|flash|invalid-feedback|(message|notice)-+(success|info|warning|danger))([_-]*(message|msg|text|box|root))?(\s|$)/i;
const NOTIFYING = /(^|[\s_-])notification([_-]+notice)?(\s|$)/i;
/** These mark a record's state in the colour of an error. */
const LABELLING = /(^|[\s_-])(tag|badge|chip|pill)(?![a-z])/i;
const NO_MESSAGE = 'input, select, textarea, table, nav, iframe, h1, dialog, [role]:is([role=alert], [role=status], [role$=dialog], [role^=menu], [role=listbox], [role=tooltip])';

/** What each fixed box said when the document was first read. Such a box is a header or a footer. */
const furniture = new WeakMap();

const isStyledAsMessage = element => (ALARMING.test(classesOf(element)) || NOTIFYING.test(classesOf(element))) && !LABELLING.test(classesOf(element));
const saysSomething = element => /\p{L}{2}/u.test(element.textContent);

/** `isPressable` is asked last, as it costs most. */
function drawnMessageRole(element, here, isPressable) {
  if (here.inMessage || here.pressable) return undefined;
  const isStyled = isStyledAsMessage(element) || attr(element, 'aria-live') === 'assertive';
  if ((!isStyled && !here.fixed) || element === document.body || element === document.documentElement) return undefined;
  const text = element.textContent;
  if (!saysSomething(element) || tidy(text).length > LONGEST_MESSAGE || element.matches('label, [role]:not([role=presentation])') || element.querySelector(NO_MESSAGE)) return undefined;
  if (Array.prototype.some.call(element.querySelectorAll('[class]'), part => isStyledAsMessage(part) && saysSomething(part))) return undefined;
  if (!isStyled) return isFixedMessage(element, text) && !isPressable() ? 'ALERT' : undefined;
  if (!here.pinned && isPressable()) return undefined;
  if (here.pinned || !NOTIFYING.test(classesOf(element)) || /danger|error|warning/.test(classesOf(element))) return 'ALERT';
  // Several in a row are an inbox.
  return [element.previousElementSibling, element.nextElementSibling].some(twin => NOTIFYING.test(classesOf(twin))) ? undefined : 'STATUS';
}

function isFixedMessage(element, text) {
  const wording = text.replace(/\d+/g, '0');
  const { width, height } = element.getBoundingClientRect();
  if (!byId.size && element.checkVisibility({ visibilityProperty: true, opacityProperty: true })) furniture.set(element, wording);
  const controls = element.querySelectorAll(`${OWN_CONTROLS}, li, [role=button], [role=option]`);
  return furniture.get(element) !== wording && width > 0 && height < innerHeight / 3 && !/tooltip|popover|menu|dropdown|select/i.test(classesOf(element))
    && controls.length <= 1 && tidy(controls[0]?.textContent).length < tidy(text).length && !CHOICE.test(classesOf(element.firstElementChild));
}

/** The fields for which the browser refused to submit a form, each with its event. */
let refusedFields = null;
let mayBeSubmitting = false;

function watchValidation(target) {
  const on = (type, step) => target.addEventListener(type, step, { capture: true, passive: true });
  // A script that checks a field as it is typed in raises the same event, and shows nothing.
  on('click', () => mayBeSubmitting = true);
  on('keydown', event => mayBeSubmitting = event.key === 'Enter');
  on('input', () => mayBeSubmitting = false);
  on('invalid', event => {
    if (!mayBeSubmitting || !event.isTrusted) return;
    (refusedFields ??= new Map()).set(event.target, event);
    changed();
  });
}

/** The browser's bubble points at the first invalid field, which it has focused. */
function bubbleAt({ element, name, rect, states }) {
  const event = refusedFields?.get(element);
  if (!event || event.defaultPrevented || !element.validationMessage || !(states & State.FOCUSED)) return [];
  return [Object.assign(newNode(element, 'ALERT', rect, 'bubble'), { name: tidy(element.validationMessage), description: name })];
}
