/** What only HTTPS allows. On plain http these features are simply not there. */

/** @param {string[]} pages To have ready for when there is no network. */
export async function workOffline(...pages) {
  try {
    await navigator.serviceWorker?.register("/service-worker.js");
    (await navigator.serviceWorker?.ready)?.active?.postMessage(pages);
  } catch {
    // Private windows refuse; the page works as it does on plain http.
  }
}

/** @type {Promise<WakeLockSentinel | void> | undefined} */
let wakeLock;
let wantAwake = false;

/** @param {boolean} wanted */
export function stayAwake(wanted) {
  wantAwake = wanted;
  if (wanted && !document.hidden) wakeLock ??= navigator.wakeLock?.request().catch(() => {});
  else {
    wakeLock?.then((lock) => lock?.release());
    wakeLock = undefined;
  }
}

document.addEventListener("visibilitychange", () => stayAwake(wantAwake));
