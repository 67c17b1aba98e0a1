// The content of one block: runs of inline text, and the nodes between them.

const measure = new Range();

class Flow {
  mayHoldCards = false;
  #block;
  #nodes = [];
  #cards = [];
  #run = null;
  #runs = 0;

  constructor(block) {
    this.#block = block;
  }

  space() {
    if (this.#run) this.#run.name += ' ';
  }

  /** Margins part words as a space does. */
  enterInline(rect) {
    if (this.#run && rect.left - this.#run.rect.right > 2) this.space();
  }

  /** Returns how many nodes it made. */
  text(textNode, around) {
    measure.selectNodeContents(textNode);
    const rect = boxOf(measure);
    if (!overlaps(rect, around.clip)) return 0;
    const run = this.#run;
    if (run && run.decorative === around.decorative && run.struck === around.struck) {
      run.name += areRaisedCents(textNode.data, rect, run) ? RAISED + textNode.data : textNode.data;
      run.lineHeight = rect.height;
      const [left, top] = [Math.min(run.rect.left, rect.left), Math.min(run.rect.top, rect.top)];
      run.rect = newBox(left, top, Math.max(run.rect.right, rect.right) - left, Math.max(run.rect.bottom, rect.bottom) - top);
      return 0;
    }
    this.#endRun();
    const node = this.#run = newNode(this.#block, 'TEXT', rect, this.#runs++);
    node.name = textNode.data;
    node.source = textNode;
    node.decorative = around.decorative;
    node.struck = around.struck;
    node.lineHeight = rect.height;
    if (around.port !== EVERYWHERE && !overlaps(rect, around.port)) node.states = State.OFFSCREEN;
    return 1;
  }

  /** Adds what one child element gave. */
  add(element, nodes) {
    this.#endRun();
    const from = this.#nodes.length;
    for (const node of nodes) this.#nodes.push(node);
    const kind = this.mayHoldCards && cardKind(element, nodes);
    if (kind) this.#cards.push({ kind, element, from, to: this.#nodes.length });
  }

  finish() {
    this.#endRun();
    // Cards are marked by position, which joining would shift.
    if (this.#cards.length < 2) this.#joinPrices();
    nameByCaptions(this.#nodes);
    const nodes = this.#cards.length ? groupCards(this.#block, this.#nodes, this.#cards) : this.#nodes;
    nameByHeadings(nodes);
    return nodes;
  }

  #joinPrices() {
    const count = this.#nodes.length;
    joinBoxedPrices(this.#nodes);
    if (this.#nodes.length < count) this.#cards = [];
  }

  #endRun() {
    if (!this.#run) return;
    this.#run.name = tidy(withPriceStyle(this.#run.name, this.#run.struck));
    if (this.#run.name) this.#nodes.push(this.#run);
    this.#run = null;
  }
}
