import './offline-ui5.js';
import '@ui5/webcomponents/dist/Button.js';
import '@ui5/webcomponents/dist/ComboBox.js';
import '@ui5/webcomponents/dist/ComboBoxItem.js';
import '@ui5/webcomponents/dist/DatePicker.js';
import '@ui5/webcomponents/dist/Dialog.js';
import '@ui5/webcomponents/dist/Input.js';
import '@ui5/webcomponents/dist/Label.js';
import '@ui5/webcomponents/dist/Menu.js';
import '@ui5/webcomponents/dist/MenuItem.js';
import '@ui5/webcomponents/dist/MultiComboBox.js';
import '@ui5/webcomponents/dist/MultiComboBoxItem.js';
import '@ui5/webcomponents/dist/Option.js';
import '@ui5/webcomponents/dist/Select.js';
import '@ui5/webcomponents/dist/Switch.js';
import '@ui5/webcomponents/dist/Table.js';
import '@ui5/webcomponents/dist/TableCell.js';
import '@ui5/webcomponents/dist/TableHeaderCell.js';
import '@ui5/webcomponents/dist/TableHeaderRow.js';
import '@ui5/webcomponents/dist/TableRow.js';
import '@ui5/webcomponents/dist/TableSelectionMulti.js';
import { CITIES, COUNTRIES, PEOPLE, TOPICS, note } from './shared.js';

const each = (items, draw) => items.map(draw).join('');
const field = (label, tag, id, attributes = '', content = '') => `<div style="margin:12px">
  <ui5-label id="${id}-label" for="${id}" style="width:100px">${label}</ui5-label>
  <${tag} id="${id}" accessible-name-ref="${id}-label" ${attributes}>${content}</${tag}></div>`;

document.getElementById('form').innerHTML = `
  ${field('Country', 'ui5-select', 'country', '', each(COUNTRIES, name => `<ui5-option>${name}</ui5-option>`))}
  ${field('City', 'ui5-combobox', 'city', '', each(CITIES, name => `<ui5-cb-item text="${name}"></ui5-cb-item>`))}
  ${field('Topics', 'ui5-multi-combobox', 'topics', 'style="width:400px"',
    each(TOPICS, name => `<ui5-mcb-item text="${name}" ${name === 'Sport' ? '' : 'selected'}></ui5-mcb-item>`))}
  ${field('Start date', 'ui5-date-picker', 'start', 'value="2030-01-10" value-format="yyyy-MM-dd"')}
  ${field('Newsletter', 'ui5-switch', 'news')}
  <ui5-button id="actions">Actions</ui5-button> <ui5-button id="rename">Rename</ui5-button>
  <ui5-menu id="menu" opener="actions"><ui5-menu-item text="Duplicate"></ui5-menu-item><ui5-menu-item text="Export"></ui5-menu-item></ui5-menu>
  <ui5-dialog id="dialog" header-text="Rename the list">
    ${field('New title', 'ui5-input', 'title')}
    <div slot="footer"><ui5-button id="apply">Apply</ui5-button></div>
  </ui5-dialog>
  <ui5-table style="width:560px">
    <ui5-table-selection-multi id="ticks" slot="features"></ui5-table-selection-multi>
    <ui5-table-header-row slot="headerRow">${each(['Name', 'Team', ''], name => `<ui5-table-header-cell>${name}</ui5-table-header-cell>`)}</ui5-table-header-row>
    ${each(PEOPLE, ({ id, name, team }) => `<ui5-table-row row-key="${id}">
      <ui5-table-cell>${name}</ui5-table-cell><ui5-table-cell>${team}</ui5-table-cell>
      <ui5-table-cell><ui5-button id="edit-${id}">Edit</ui5-button></ui5-table-cell></ui5-table-row>`)}
  </ui5-table>`;

const byId = id => document.getElementById(id);
const on = (id, type, handle) => byId(id).addEventListener(type, handle);

on('country', 'change', ({ detail }) => note('select', detail.selectedOption.textContent));
on('city', 'change', ({ target }) => note('autocomplete', target.value));
on('topics', 'selection-change', ({ detail }) => note('multi-select', detail.items.map(item => item.text)));
on('start', 'change', ({ target }) => note('date picker', target.value));
on('news', 'change', ({ target }) => note('switch', target.checked));
on('actions', 'click', () => byId('menu').open = true);
on('menu', 'item-click', ({ detail }) => note('menu', detail.text));
on('rename', 'click', () => byId('dialog').open = true);
on('apply', 'click', () => {
  note('dialog', byId('title').value);
  byId('dialog').open = false;
});
on('ticks', 'change', ({ target }) => note('grid', PEOPLE.filter(({ id }) => target.getSelectedAsSet().has(String(id))).map(({ name }) => name)));
PEOPLE.forEach(({ id, name }) => on(`edit-${id}`, 'click', () => note('row button', name)));
