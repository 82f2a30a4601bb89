import { useState } from "preact/hooks";
import type { ClientMessage } from "../wire/messages";
import type { Connection } from "./connection";

/** `change` for a component that shows the latest refusal. It resolves to whether it was done. */
export function useChange(connection: Connection) {
  const [error, setError] = useState<string>();
  async function change(message: ClientMessage): Promise<boolean> {
    const refusal = await connection.change(message);
    setError(refusal?.message);
    return !refusal;
  }
  return { change, error };
}
