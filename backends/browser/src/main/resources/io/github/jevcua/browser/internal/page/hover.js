// What a page's styles show only while the pointer rests on something around it.

const MOST_HOVER_RULES = 200;
const DEEPEST_IN_A_HOVER_HOST = 6;
const HOVER_RULE = /^([^()]*?[^\s>+~()]):hover([^\s>+~(),]*[\s>][^,]+)$/;

const hoverRulesBySheet = new WeakMap();

const reveals = ({ display, visibility, opacity }) => (display && display !== 'none') || visibility === 'visible' || opacity > .3;

function hoverRulesIn(rules) {
  return Array.from(rules).flatMap(rule => {
    if (!rule.selectorText) return rule.cssRules ? hoverRulesIn(rule.cssRules) : [];
    if (!rule.selectorText.includes(':hover') || !reveals(rule.style)) return [];
    return rule.selectorText.replace(/:where\((\.[\w-]+)\)/g, '$1').split(',')
      .map(selector => HOVER_RULE.exec(selector.trim()))
      .filter(parts => parts && !parts[2].includes('::') && CSS.supports(`selector(${parts[1]}${parts[2]})`))
      .map(([, host, rest]) => ({ host, shown: host + rest }));
  });
}

function hoverRulesOf(sheet) {
  try {
    const count = sheet.cssRules.length;
    if (hoverRulesBySheet.get(sheet)?.count !== count) hoverRulesBySheet.set(sheet, { count, rules: hoverRulesIn(sheet.cssRules) });
    return hoverRulesBySheet.get(sheet).rules;
  } catch {
    // A sheet from another origin cannot be read.
    return [];
  }
}

/** The elements of one walk under which a control is hidden until they are hovered. */
class HoverHosts {
  #rules = null;
  hosts = [];

  noteHidden(element) {
    this.#rules ??= [...document.styleSheets, ...document.adoptedStyleSheets].flatMap(hoverRulesOf).slice(0, MOST_HOVER_RULES);
    const rule = this.#rules.find(({ shown }) => element.matches(shown));
    const controls = `${OWN_CONTROLS}, [role=button], [role=menuitem], [onclick]`;
    if (rule && (element.matches(controls) || element.querySelector(controls) || listening.has(element))) {
      this.hosts.push(element.parentElement?.closest(rule.host));
    }
  }

  /** A host often gives no node of its own, and then the first one inside it stands for it. */
  mark(nodes) {
    const hosts = new Set(this.hosts);
    for (const node of nodes) {
      if (!hosts.size) return;
      let up = node.source?.parentElement ?? node.element;
      for (let left = DEEPEST_IN_A_HOVER_HOST; up && left > 0 && !hosts.has(up); left--) up = up.parentElement;
      if (up && hosts.delete(up)) node.states |= State.MORE_ON_HOVER;
    }
  }
}
