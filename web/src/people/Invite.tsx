import "./people.css";
import { ShareLink } from "../ui/ShareLink";
import type { Invite as Links } from "../wire/table";

export function Invite({ invite }: { invite: Links }) {
  return (
    <>
      <ShareLink label="Invite link" link={invite.link} qr={invite.qr} code={invite.code} />
      <details class="invite-more">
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
