/** Calling the JSON routes. */

/**
 * Never throws: a failure is an answer too.
 * @param {string} method
 * @param {string} path
 * @param {object} [body] Sent as JSON, unless it is a file.
 * @returns {Promise<Answer>}
 */
export async function call(method, path, body) {
  const isFile = body instanceof Blob;
  const giveUp = new AbortController();
  // Bad Wi-Fi more often hangs than fails.
  const timer = isFile ? 0 : setTimeout(() => giveUp.abort(), 12000);
  try {
    const response = await fetch(`/api${path}`, {
      method,
      headers: {
        "Content-Type": isFile ? "application/octet-stream" : "application/json",
        "X-CSRFToken": document.body.dataset.csrf ?? "",
      },
      body: isFile ? body : JSON.stringify(body),
      signal: giveUp.signal,
    });
    const answer = await response.json();
    return { status: response.status, ok: response.ok, error: answer.error, body: answer };
  } catch {
    return { status: 0, ok: false, error: "No connection to the server.", body: {} };
  } finally {
    clearTimeout(timer);
  }
}

/**
 * Whether the same request may well succeed later.
 * @param {Answer} answer
 */
export const isPassing = ({ status }) =>
  !status || status === 408 || status === 429 || status >= 500;
