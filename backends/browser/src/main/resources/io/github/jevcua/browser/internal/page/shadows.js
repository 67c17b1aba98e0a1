// Closed shadow roots. No script can find one, so the back end is asked about the elements that may have one.

const PLAIN_HOSTS = setOf('article aside blockquote body div footer h1 h2 h3 h4 h5 h6 header main nav p section span');

const closedRoots = new WeakMap();
let askedAbout = new WeakSet();
let suspects = [];
let anyHostMayBeClosed = false;

const shadowOf = element => element.shadowRoot ?? closedRoots.get(element);

function slotOf(node) {
  const root = node.parentNode && closedRoots.get(node.parentNode);
  return node.assignedSlot ?? (root && Array.from(root.querySelectorAll('slot')).find(slot => slot.assignedNodes().includes(node)));
}

function closedRootMade(tag) {
  askedAbout = new WeakSet();
  anyHostMayBeClosed ||= !tag.includes('-');
  changed();
}

/** A root that was declared in the HTML, or made before we came, shows as a box with nothing in it. */
function mayHideRoot(element, tag, rect) {
  const isLikely = tag.includes('-') || (PLAIN_HOSTS.has(tag) && (anyHostMayBeClosed || isBlankBox(element, rect)));
  return isLikely && !askedAbout.has(element) && !shadowOf(element);
}

const isBlankBox = (element, rect) => !element.firstElementChild && rect.height >= 8 && rect.width >= 8 && !element.textContent.trim();

function takeSuspects() {
  suspects.forEach(element => askedAbout.add(element));
  return suspects.splice(0);
}

function adoptRoots(...roots) {
  for (const root of roots) closedRoots.set(root.host, root);
  touchAll();
  return true;
}
