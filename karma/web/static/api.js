// Asking the server.

/** Asks one thing at a time: a new question drops the last, so a late answer never overwrites a newer one. */
export class Channel {
  #pending;

  cancel() {
    this.#pending?.abort();
  }

  async ask(path, body, onAnswer, onError) {
    this.cancel();
    const { signal } = (this.#pending = new AbortController());
    let answer;
    try {
      answer = await request(path, body, signal);
    } catch (error) {
      if (!signal.aborted) onError(error);
      return;
    }
    if (!signal.aborted) onAnswer(answer);
  }
}

async function request(path, body, signal) {
  const post = body && { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  const response = await fetch(`api/${path}`, { ...post, signal }).catch(() => {
    throw new Error("The server does not answer. Check that karma serve is running, then try again.");
  });
  if (response.status >= 500) throw new Error("The server failed on this. Its terminal shows why.");
  const answer = await response.json();
  if (!response.ok) throw new Error(answer.detail);
  return answer;
}
