import { useEffect, useState } from "preact/hooks";
import type { AtTable } from "../net/connection";
import { useChange } from "../net/useChange";
import { Button, LinkButton } from "../ui/Button";
import { Problem } from "../ui/Notice";
import { navigate } from "../ui/navigation";

/** What follows the last round. Nobody is taken from the score sheet until they ask. */
export function Ending({ table, connection }: AtTable) {
  const { change, error } = useChange(connection);
  const [wanted, setWanted] = useState(false);
  useEffect(() => {
    if (wanted && table.rematch) navigate(`/table/${table.rematch}`);
  }, [wanted, table.rematch]);
  return (
    <>
      <LinkButton href="/">Home</LinkButton>
      {table.rematch ? (
        <LinkButton kind="primary" href={`/table/${table.rematch}`}>
          Join the rematch
        </LinkButton>
      ) : (
        <Button kind="primary" onClick={() => change({ type: "rematch" }).then(setWanted)}>
          Rematch
        </Button>
      )}
      <Problem>{error}</Problem>
    </>
  );
}
