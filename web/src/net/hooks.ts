import { useEffect, useRef, useState } from "preact/hooks";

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

/** Runs one request at a time, so that a double tap acts once, and keeps its error. */
export function useAction() {
  const running = useRef(false);
  const [state, setState] = useState<{ busy: boolean; error?: string }>({ busy: false });
  async function run(action: () => Promise<unknown>): Promise<void> {
    if (running.current) return;
    running.current = true;
    setState({ busy: true });
    try {
      await action();
      setState({ busy: false });
    } catch (error) {
      setState({ busy: false, error: (error as Error).message });
    }
    running.current = false;
  }
  return { ...state, run };
}
