import { LitElement, css, html } from 'lit';
import { JsonRpc } from 'jsonrpc';

/** The latest subtasks, each with its steps. */
class QwcCuaTraces extends LitElement {
  static properties = { runs: { state: true } };
  static styles = css`
    :host { display: block; padding: 1rem }
    details { padding: .4rem 0 }
    small { color: var(--lumo-secondary-text-color) }
  `;

  jsonRpc = new JsonRpc(this);

  connectedCallback() {
    super.connectedCallback();
    this.refresh();
  }

  async refresh() {
    this.runs = JSON.parse((await this.jsonRpc.recentRuns()).result);
    if (this.isConnected) setTimeout(() => this.refresh(), 2000);
  }

  render() {
    return this.runs?.length ? this.runs.map((run) => html`
      <details>
        <summary><b>${run.status}</b> in ${run.application} <small>${run.actions_taken} actions, ${run.elapsed_ms} ms, ${run.trace_id}</small></summary>
        <p>${run.reason}</p>
        <ol>${run.history.map((step) => html`<li>${step.action} ${step.target_name ?? step.key ?? step.hotkey}
          <small>${step.effect}, ${step.confidence.toFixed(2)}, decided in ${step.jev_latency_ms} ms</small></li>`)}</ol>
      </details>`) : html`No subtask has run since the last reload.`;
  }
}

customElements.define('qwc-cua-traces', QwcCuaTraces);
