import type { Refusal } from "../wire/base";

const PATIENCE_MS = 30_000;

/** A request that failed, with a sentence for the player. `status` is 0 if no answer came. */
export class ApiError extends Error {
  constructor(
    message: string,
    readonly status: number,
    readonly refusal?: Refusal,
  ) {
    super(message);
  }
}

interface Options {
  /** GET by default, or POST when there is a body. */
  method?: "GET" | "POST" | "PUT" | "PATCH" | "DELETE";
  /** Sent as JSON, except that a file is sent as it is. */
  body?: unknown;
}

/** Calls a JSON route. The path follows `/api`. Throws `ApiError`. */
export async function api<T>(path: string, { method, body }: Options = {}): Promise<T> {
  const json = body !== undefined && !(body instanceof Blob);
  const giveUp = new AbortController();
  const timer = setTimeout(() => giveUp.abort(), PATIENCE_MS);
  try {
    const response = await fetch(`/api${path}`, {
      method: method ?? (body === undefined ? "GET" : "POST"),
      headers: json ? { "Content-Type": "application/json" } : {},
      body: json ? JSON.stringify(body) : body,
      signal: giveUp.signal,
    });
    if (!response.ok) throw await failure(response);
    return response.status === 204 ? (undefined as T) : await response.json();
  } catch (error) {
    if (error instanceof ApiError) throw error;
    throw new ApiError(
      "The game's server cannot be reached. Check the connection and try again.",
      0,
    );
  } finally {
    clearTimeout(timer);
  }
}

async function failure(response: Response): Promise<ApiError> {
  const { status } = response;
  // A proxy's error page is not JSON.
  const refusal: Refusal | undefined = await response.json().catch(() => undefined);
  return refusal?.message
    ? new ApiError(refusal.message, status, refusal)
    : new ApiError(
        `The server could not do that (error ${status}). Try again in a moment.`,
        status,
      );
}
