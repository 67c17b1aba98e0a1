import { LitElement, css, html } from 'lit';
import { JsonRpc } from 'jsonrpc';

/** An allowed app's element tree, read again each second. */
class QwcCuaElements extends LitElement {
  static properties = { apps: { state: true }, tree: { state: true } };
  static styles = css`
    :host { display: block; padding: 1rem }
    button { margin: 0 .5rem 1rem 0; font: inherit }
    .role { color: var(--lumo-secondary-text-color) }
    .value { color: var(--lumo-success-text-color) }
  `;

  jsonRpc = new JsonRpc(this);

  async connectedCallback() {
    super.connectedCallback();
    this.apps = JSON.parse((await this.jsonRpc.apps()).result);
  }

  async show(app, launch) {
    clearTimeout(this.timer);
    this.app = app;
    const tree = JSON.parse((await this.jsonRpc.elements({ app, launch })).result);
    if (this.app === app && this.isConnected) {
      this.tree = tree;
      clearTimeout(this.timer);
      this.timer = setTimeout(() => this.show(app, false), 1000);
    }
  }

  render() {
    const depths = new Map();
    const row = (element) => {
      depths.set(element.id, (depths.get(element.parent) ?? -1) + 1);
      return html`<div style="padding-left: ${depths.get(element.id)}rem">
        <span class="role">${element.role.toLowerCase()}</span> ${element.name} <span class="value">${element.value}</span>
        <span class="role">${element.states.join(' ').toLowerCase()}</span></div>`;
    };
    return html`
      ${this.apps?.map((app) => html`<button @click=${() => this.show(app.name, true)}>${app.name}</button>`)}
      ${this.apps?.length === 0 ? html`<p>No app is allowed. Set quarkus.cua.allowed-apps.</p>` : ''}
      <div>${this.tree?.error}</div>
      ${this.tree?.elements.filter((element) => !element.states.includes('OFFSCREEN')).map(row)}`;
  }
}

customElements.define('qwc-cua-elements', QwcCuaElements);
