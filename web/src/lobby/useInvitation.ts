import { useEffect, useState } from "preact/hooks";
import { type ApiError, api } from "../net/api";
import type { Invitation } from "../wire/table";

const REFRESH_MS = 2_000;

/** An invitation, kept up to date: seats fill, games start, and claims are answered. */
export function useInvitation(code: string, sent: number) {
  const [state, setState] = useState<{ invitation?: Invitation; error?: string; sent?: number }>(
    {},
  );
  useEffect(() => {
    let timer = 0;
    let wanted = true;
    async function refresh() {
      try {
        const invitation = await api<Invitation>(`/invites/${code}`);
        if (wanted) setState({ invitation, sent });
      } catch (error) {
        const { message, status } = error as ApiError;
        // Asking again for an unknown code would count as guessing.
        const final = status >= 400 && status < 500;
        if (wanted) setState((before) => ({ ...(!final && before), error: message }));
        if (final) return;
      }
      if (wanted) timer = setTimeout(refresh, REFRESH_MS);
    }
    refresh();
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [code, sent]);
  return state;
}
