import { useRef, useState } from "preact/hooks";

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
