import { useEffect, useState } from "preact/hooks";

interface Loaded<T> {
  data?: T;
  error?: string;
}

/** Loads when the component appears, and again when a key changes or on `reload`. */
export function useLoad<T>(load: () => Promise<T>, keys: readonly unknown[] = []) {
  const [state, setState] = useState<Loaded<T>>({});
  const [attempt, setAttempt] = useState(0);
  useEffect(() => {
    let wanted = true;
    load().then(
      (data) => wanted && setState({ data }),
      (error: Error) => wanted && setState({ error: error.message }),
    );
    return () => {
      wanted = false;
    };
  }, [...keys, attempt]);
  return { ...state, reload: () => setAttempt((count) => count + 1) };
}
