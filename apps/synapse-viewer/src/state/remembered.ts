// Preferences that outlive a reload. A browser may refuse storage, and the page works without it.

export function recall<Value>(key: string, otherwise: Value): Value {
  try {
    return JSON.parse(localStorage.getItem(`synapse:${key}`) ?? "null") ?? otherwise;
  } catch {
    return otherwise;
  }
}

export function remember(key: string, value: unknown): void {
  try {
    localStorage.setItem(`synapse:${key}`, JSON.stringify(value));
  } catch {
    // Forgotten at the next reload, which harms nothing.
  }
}
