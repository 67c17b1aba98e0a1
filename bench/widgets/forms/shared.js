// What every form shows, and where it keeps what was done to it.

export const COUNTRIES = ['Chile', 'Ghana', 'Norway', 'Peru'];
export const CITIES = ['Lagos', 'Lima', 'Lisbon', 'Oslo'];
export const TOPICS = ['Art', 'Music', 'Sport'];
export const PEOPLE = [
  { id: 1, name: 'Ada Park', team: 'Sales' },
  { id: 2, name: 'Bob Ray', team: 'Support' },
  { id: 3, name: 'Cleo Diaz', team: 'Design' },
];

window.state = {};

/** The jobs for widgets that a form lacks are left out. */
window.lacks = ['radio group', 'slider', 'tabs'];

export function note(widget, value) {
  window.state[widget] = String(value);
}
