// A document from a prefetch or a service worker comes with no request to refuse. Unless its origin is known to be
// allowed, it is stopped here, before its first script.

function cameUnchecked() {
  const [navigation] = performance.getEntriesByType('navigation');
  return navigation?.deliveryType === 'navigational-prefetch' || navigation?.workerStart > 0 || navigator.serviceWorker?.controller;
}

if (window === top && /^https?:$/.test(location.protocol) && !ALLOWED.includes(location.origin) && cameUnchecked()) {
  stop();
  globalThis.jevChanged?.(JSON.stringify({ stopped: location.href }));
}
