import "./lobby.css";
import { type AtTable, useChange } from "../net/connection";
import { Chat } from "../people/Chat";
import { Reconnecting } from "../people/Notices";
import { OtherDevice } from "../people/OtherDevice";
import { Rename } from "../people/Rename";
import { Button } from "../ui/Button";
import { count } from "../ui/format";
import { Problem } from "../ui/Notice";
import { Page } from "../ui/Page";
import { Invite } from "./Invite";
import { LobbySettings } from "./LobbySettings";
import { Seats } from "./Seats";

export function Lobby(here: AtTable) {
  const { table, connection } = here;
  const seated = table.seat !== null;
  return (
    <Page title="Gather round the table" wide>
      <Reconnecting connection={connection} />
      <div class="lobby">
        <div class="stack">
          {table.invite && (
            <section class="panel stack">
              <h2>Ask your friends</h2>
              <Invite invite={table.invite} />
            </section>
          )}
          <section class="panel stack">
            <h2>Seats</h2>
            {seated && <Rename {...here} />}
            <Seats {...here} />
          </section>
        </div>
        <div class="stack">
          <LobbySettings {...here} />
          {seated && (
            <>
              <section class="panel stack">
                <h2>Chat</h2>
                <Chat connection={connection} />
              </section>
              <OtherDevice connection={connection} />
            </>
          )}
        </div>
      </div>
      <Start {...here} />
    </Page>
  );
}

function Start({ table, connection }: AtTable) {
  const { change, error } = useChange(connection);
  const empty = table.seats.filter((seat) => seat.kind !== "person").length;
  const host = table.seats.find((seat) => seat.host)?.name ?? "the host";
  const ready = empty ? `Bots will fill ${count(empty, "seat")}.` : "Every seat is taken.";
  return (
    <div class="lobby-start felt">
      <Problem>{error}</Problem>
      <p role="status">{table.can_arrange ? ready : `Waiting for ${host} to start.`}</p>
      {table.can_arrange && (
        <Button kind="primary" large onClick={() => change({ type: "start" })}>
          Start game
        </Button>
      )}
    </div>
  );
}
