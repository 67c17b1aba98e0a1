// What the back end calls. This global is the isolated world's, which the page's scripts cannot see.

globalThis.jev = {
  read, aim, through, verdict, enter, typed, focusOn, drawn, showCursor, highlight, actionBegins, rested, takeSuspects, adoptRoots,
  focusSegment, placeCaret, inserted, selectText, chooseDragEnd, dragEndPoint, dragResult,
  scroll: scrollPage,
  number: id => Number(attr(byId.get(id).element, 'aria-valuenow')),
  withoutPasswords: json => [...fields.map(([field]) => field), ...document.querySelectorAll('input')]
    .filter(field => field.value && isPassword(field))
    .reduce((text, field) => text.replaceAll(JSON.stringify(field.value).slice(1, -1), '[password]'), json),
  hasFocusInAFrame: () => /^i?frame$/.test(deepFocus()?.localName),
  isNativeOption: id => byId.get(id)?.element.localName === 'option',
  element: id => byId.get(id)?.element,
  ownControls: () => Array.from(byId.values(), node => node.element).filter(element => element?.matches(OWN_CONTROLS)),
  listens: (...elements) => {
    const plain = elements.filter(element => element.nodeType === ELEMENT_NODE && !element.matches(OWN_CONTROLS));
    plain.forEach(element => listening.add(element));
    const wasDirty = dirty;
    const matters = plain.some(isSimple);
    plain.forEach(element => touch(element, element));
    dirty = wasDirty || matters;
    return matters;
  },
};
