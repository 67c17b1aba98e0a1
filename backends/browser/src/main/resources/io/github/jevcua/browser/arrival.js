// A document from a prefetch or a service worker comes with no request to refuse. Unless its origin is known to be
// allowed, it is stopped here, before its first script.

const [navigation] = performance.getEntriesByType('navigation');
const cameUnchecked = navigation?.deliveryType === 'navigational-prefetch' || navigation?.workerStart > 0 || navigator.serviceWorker?.controller;

if (window === top && cameUnchecked && /^https?:$/.test(location.protocol) && !ALLOWED.includes(location.origin)) {
  stop();
  globalThis.jevChanged?.(JSON.stringify({ stopped: location.href }));
}
