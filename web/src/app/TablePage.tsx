import { useEffect, useMemo } from "preact/hooks";
import { JoinByCode } from "../lobby/JoinByCode";
import { Lobby } from "../lobby/Lobby";
import { connect } from "../net/connection";
import { ChatTool } from "../people/Chat";
import { Ending } from "../people/Ending";
import { Notices, Reconnecting } from "../people/Notices";
import { PeopleTool } from "../people/People";
import { Table } from "../table/Table";
import { LinkButton } from "../ui/Button";
import { Page } from "../ui/Page";
import { linkTo } from "./link";

interface Props {
  /** The table at which this browser has a seat. */
  id?: string;
  /** The invite code of a table to watch. */
  code?: string;
  tv?: boolean;
}

/** A table from its lobby to its last round, for a player or a spectator. */
export default function TablePage({ id, code, tv }: Props) {
  const path = id ? `/tables/${id}/socket` : `/invites/${code}/socket`;
  const connection = useMemo(() => connect(path), [path]);
  const link = useMemo(() => linkTo(connection, Boolean(id)), [connection]);
  useEffect(() => connection.close, [connection]);

  const table = connection.table.value;
  const state = useMemo(
    () =>
      table?.round && table.standing && { ...table, round: table.round, standing: table.standing },
    [table],
  );
  if (connection.gone.value) return <NoSeat reason={connection.gone.value.message} />;
  if (!table) {
    return connection.dropped.value ? (
      <Page title="Finding the table">
        <Reconnecting connection={connection} />
      </Page>
    ) : null;
  }
  const here = { table, connection };
  if (!state) return <Lobby {...here} tv={tv} />;
  return (
    <Table
      state={state}
      link={link}
      tv={tv}
      menu={
        <>
          <LinkButton href="/">Home</LinkButton>
          <LinkButton href="/history">History</LinkButton>
        </>
      }
      tools={
        id && (
          <>
            <PeopleTool {...here} />
            {table.friends && <ChatTool {...here} />}
          </>
        )
      }
      notice={<Notices {...here} />}
      ending={id && <Ending {...here} />}
    />
  );
}

function NoSeat({ reason }: { reason: string }) {
  return (
    <Page title="No seat here">
      <section class="panel stack">
        <p>{reason}</p>
        <p>
          If you were playing, ask another player for the table's code. They can seat you again.
        </p>
        <JoinByCode />
      </section>
    </Page>
  );
}
