/** Following a game. Streams die silently when a phone sleeps, so this trusts none for long. */

const SILENCE = 15000;

/**
 * @param {(revision: number | null) => void} heard Null when the stream failed: go and look.
 * @param {() => void} [started] Another game has begun in the scorebook.
 * @returns {(gameId?: string) => void} Says which game to follow, if any.
 */
export function follower(heard, started) {
  /** @type {EventSource | undefined} */
  let stream;
  /** @type {string | undefined} */
  let game;
  let timer = 0;

  /** @param {number} delay */
  function reopenIn(delay) {
    clearTimeout(timer);
    timer = setTimeout(open, delay);
  }

  function open() {
    stream?.close();
    clearTimeout(timer);
    // A browser has six connections to a host, so hidden tabs give theirs up.
    if (document.hidden || !game) return;
    const source = (stream = new EventSource(`/api/games/${game}/events?others`));
    let pause = 0;
    source.onmessage = ({ data }) => {
      pause = 50;
      heard(Number(data));
      reopenIn(SILENCE);
    };
    source.addEventListener("full", () => (pause = 2000));
    source.addEventListener("started", () => started?.());
    source.onerror = () => {
      source.close();
      if (!pause) heard(null);
      reopenIn(pause || 2000);
    };
    reopenIn(SILENCE);
  }

  document.addEventListener("visibilitychange", open);
  addEventListener("online", open);
  addEventListener("pageshow", ({ persisted }) => persisted && open());
  addEventListener("pagehide", () => stream?.close());
  return (gameId) => {
    if (gameId === game) return;
    game = gameId;
    open();
  };
}
