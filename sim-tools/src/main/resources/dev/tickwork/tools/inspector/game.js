// Talks to the game.

/**
 * Asks a question or performs an action. Rejects with the game's own words if it refuses.
 * @param {string} name
 * @param {Record<string, string | number>} [parameters]
 */
export async function ask(name, parameters = {}) {
  const body = new URLSearchParams(Object.entries(parameters).map(([key, value]) => [key, String(value)]));
  const response = await fetch(name, { method: "POST", body }).catch(() => {
    throw new Error("The game has ended.");
  });
  if (!response.ok) {
    throw new Error(await response.text());
  }
  return response;
}

/** @param {unknown} error */
export function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}
