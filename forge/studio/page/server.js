/** Talking to forge. */

export class Refusal extends Error {
  /** Status 0 is no answer at all. @param {string} message @param {number} status */
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

/** @param {unknown} failure */
export const reason = (failure) => (failure instanceof Error ? failure.message : String(failure));

/** @param {string} path @param {Json} query */
export function address(path, query = {}) {
  const given = Object.entries(query).filter(([, value]) => value != null);
  return `/api/${path}?${new URLSearchParams(given)}`;
}

/** @param {string} url @param {RequestInit} [init] */
export async function answered(url, init) {
  const response = await fetch(url, init).catch((cause) => {
    throw init?.signal?.aborted ? cause : new Refusal("The studio does not answer, so this was not done.", 0);
  });
  if (response.ok) return response;
  const isJson = response.headers.get("content-type")?.includes("json");
  throw new Refusal(isJson ? (await response.json()).error : await response.text(), response.status);
}

/** @param {string} path @param {Json} [query] */
export async function get(path, query) {
  return (await answered(address(path, query))).json();
}

/** With a `file`, that is the body and the values are the query. */
function posted(/** @type {string} */ path, /** @type {Json} */ values, /** @type {Sending} */ { file, signal }) {
  const url = address(path, file ? { ...values, name: file.name } : {});
  return answered(url, { method: "POST", body: file ?? JSON.stringify(values), signal });
}

/** @param {string} path @param {Json} values @param {Sending} [sending] */
export async function post(path, values, sending = {}) {
  return (await posted(path, values, sending)).json();
}

/**
 * Long work. It gives its result, or null if it was stopped.
 * @param {string} path @param {Json} values @param {(progress: Progress) => void} tell @param {Sending} [sending]
 */
export async function job(path, values, tell, sending = {}) {
  const lines = (await posted(path, values, sending)).body?.pipeThrough(new TextDecoderStream()).getReader();
  let unread = "";
  for (let chunk; lines && (chunk = (await lines.read().catch(() => null))?.value);) {
    const whole = (unread + chunk).split("\n");
    unread = whole.pop() ?? "";
    for (const line of whole.map((text) => JSON.parse(text))) {
      if (line.error) throw new Refusal(line.error, 422);
      if (!line.job) return line.result ?? null;
      tell(line);
    }
  }
  if (sending.signal?.aborted) return null;
  throw new Refusal("The studio stopped answering before this was done.", 0);
}
