import "./lobby.css";
import { Notice } from "../ui/Notice";
import { ShareLink } from "../ui/ShareLink";
import type { Invite as Links } from "../wire/table";

export function Invite({ invite }: { invite: Links }) {
  return (
    <>
      <ShareLink label="Invite link" link={invite.link} qr={invite.qr} code={invite.code} />
      <LocalOnly link={invite.link} />
      <details class="lobby-more">
        <summary>Spectators and the TV</summary>
        <div class="stack">
          <p class="soft">Both show only the cards that everyone can see.</p>
          <ShareLink label="Link for spectators" link={invite.watch_link} />
          <ShareLink label="Address for a TV" link={invite.tv_link} />
        </div>
      </details>
    </>
  );
}

/** Warns of a link that would lead nowhere on anyone else's device. */
export function LocalOnly({ link }: { link: string }) {
  const local = ["localhost", "127.0.0.1", "[::1]"].includes(new URL(link).hostname);
  return (
    <Notice>
      {local && (
        <p class="soft">
          This link works only on this computer. For other devices in your home, start the game with{" "}
          <code>handfoot serve --lan</code>
        </p>
      )}
    </Notice>
  );
}
