// What is drawn for a person to watch. It lives in a closed shadow root, takes no input, and is never read.

let cursorHost = null;
let drawings = null;

function drawing(name, css) {
  if (!cursorHost) {
    cursorHost = Object.assign(document.createElement('jev-cursor'), { popover: 'manual', inert: true });
    cursorHost.style.cssText = 'all:initial!important;position:fixed!important;inset:0 auto auto 0!important;pointer-events:none!important';
    drawings = { root: cursorHost.attachShadow({ mode: 'closed' }) };
  }
  if (!cursorHost.isConnected) document.documentElement.append(cursorHost);
  // Shown again, it comes above any dialog that opened meanwhile.
  cursorHost.togglePopover(false);
  cursorHost.togglePopover(true);
  drawings[name] ??= drawings.root.appendChild(document.createElement('div'));
  drawings[name].style.cssText = `position:fixed;opacity:0;pointer-events:none;${css}`;
  return drawings[name];
}

const linger = (shape, duration) => shape.animate({ opacity: [1, 1, 0], offset: [0, .85, 1] }, duration);

function showCursor(x, y, travel) {
  const arrow = drawing('arrow', 'left:0;top:0;width:18px;height:24px;background:#e8590c;clip-path:polygon(0 0,100% 62%,48% 66%,0 100%)');
  const from = drawings.at ?? `${innerWidth / 2}px ${innerHeight / 2}px`;
  arrow.style.translate = drawings.at = `${x}px ${y}px`;
  arrow.animate({ translate: [from, drawings.at] }, { duration: travel, easing: 'ease-in-out' });
  linger(arrow, travel + 3000);
  return true;
}

function highlight(x, y, width, height) {
  linger(drawing('frame', `left:${x}px;top:${y}px;width:${width}px;height:${height}px;outline:3px solid #e8590c`), 1500);
  return true;
}
