import type { AtTable } from "../net/connection";
import { useChange } from "../net/useChange";
import { Button, LinkButton } from "../ui/Button";
import { Problem } from "../ui/Notice";
import { navigate } from "../ui/navigation";

/** What follows the last round. Nobody is taken from the score sheet until they ask. */
export function Ending({ table, connection }: AtTable) {
  const { change, error } = useChange(connection);
  // The server is asked even if there is a rematch, since it may have been deleted.
  async function rematch() {
    if (await change({ type: "rematch" })) navigate(`/table/${connection.table.peek()?.rematch}`);
  }
  return (
    <>
      <LinkButton href="/">Home</LinkButton>
      <Button kind="primary" onClick={rematch}>
        {table.rematch && table.friends ? "Join the rematch" : "Rematch"}
      </Button>
      <Problem>{error}</Problem>
    </>
  );
}
