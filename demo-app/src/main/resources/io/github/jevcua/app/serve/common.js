// Text from apps and from the person enters the page only as text nodes, never as markup.
export const $ = (id) => document.getElementById(id);
export const words = (constant) => constant.toLowerCase().replaceAll('_', ' ');

export function node(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

/** Shows a message in an element, or hides it if there is none. The same words are not announced twice. */
export function say(id, message) {
  if ($(id).textContent !== message) $(id).textContent = message;
  $(id).hidden = !message;
}

export async function api(method, path, body, signal) {
  const reply = await fetch(`/api/${path}`, {
    method,
    signal,
    headers: { Authorization: `Bearer ${sessionStorage.token}` },
    body: body && JSON.stringify(body),
  }).catch(() => {
    throw new Error('The server does not answer. Check that `jev serve` is running.');
  });
  if (!reply.ok) throw Object.assign(new Error((await reply.json()).error), { status: reply.status });
  return reply;
}

export const json = async (...request) => (await api(...request)).json();

/** Does something that the person asked for, and shows why if it fails. */
export function on(element, event, work) {
  element.addEventListener(event, async (happening) => {
    try {
      if (event !== 'keydown') say('error', '');
      await work(happening);
    } catch (error) {
      say('error', error.message);
    }
  });
}
