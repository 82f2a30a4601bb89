import { useState } from "preact/hooks";
import { api } from "../net/api";
import { NameField } from "../people/NameField";
import { myName } from "../people/name";
import { Button } from "../ui/Button";
import { Choice, type Option } from "../ui/fields";
import { listOf } from "../ui/format";
import { Notice, Problem } from "../ui/Notice";
import { navigate } from "../ui/navigation";
import { useAction } from "../ui/useAction";
import type { Invitation, Seated, SitDown } from "../wire/table";

interface Props {
  code: string;
  invitation: Invitation;
  /** The game is under way, so the players have been asked. */
  onClaim: () => void;
}

/** The seats that a newcomer may ask for. Those of absent people come first. */
function openSeats({ seats, sides, status }: Invitation): Option<number>[] {
  const numbered = seats.map((seat, number) => ({ ...seat, number }));
  const away = status === "lobby" ? [] : numbered.filter((seat) => seat.away);
  return [...away, ...numbered.filter((seat) => seat.kind !== "person")].map((seat) => {
    const partners = numbered.filter(
      (other) => other.side === seat.side && other !== seat && other.name,
    );
    const team = partners.length
      ? `Partner of ${listOf(partners.map((partner) => partner.name))}`
      : sides < seats.length && `Team ${seat.side + 1}`;
    return {
      value: seat.number,
      label: seat.name ? `${seat.name}'s seat` : `Seat ${seat.number + 1}`,
      hint: [seat.kind === "bot" && "A bot", seat.away && "Away", team].filter(Boolean).join(". "),
    };
  });
}

export function SitDownForm({ code, invitation, onClaim }: Props) {
  const [name, setName] = useState(myName.value);
  const [picked, setPicked] = useState<number>();
  const { run, error } = useAction();
  const ownSeat = invitation.kind === "seat" && invitation.seats[invitation.seat ?? -1];
  const inLobby = invitation.status === "lobby";
  const options = openSeats(invitation);
  const chosen = options.find((option) => option.value === picked)?.value;
  const namesake = options.find(
    ({ value }) => invitation.seats[value]?.name.toLowerCase() === name.trim().toLowerCase(),
  );
  const seat = chosen ?? namesake?.value ?? options[0]?.value;

  async function sit() {
    if (!ownSeat && !name.trim())
      throw new Error("Type a name first, so that the others know you.");
    // Guests who leave the choice alone must not collide over the first empty seat.
    const body: SitDown = ownSeat ? {} : { name: name.trim(), seat: inLobby ? chosen : seat };
    const { table } = await api<Seated>(`/invites/${code}`, { body });
    if (!ownSeat) myName.value = name.trim();
    if (table) navigate(`/table/${table}`, { replace: true });
    else onClaim();
  }

  if (!ownSeat && seat === undefined)
    return <Notice>Every seat is taken, but you can watch.</Notice>;
  return (
    <form
      class="panel stack"
      onSubmit={(event) => {
        event.preventDefault();
        run(sit);
      }}
    >
      {ownSeat ? (
        <p>
          Carry on as{" "}
          <b>
            <bdi>{ownSeat.name}</bdi>
          </b>{" "}
          on this device.
        </p>
      ) : (
        <>
          {!inLobby && (
            <p>The game has begun. Ask for a seat, and one of the players can let you in.</p>
          )}
          <NameField label="Your name" value={name} onChange={setName} />
          <Choice label="Where to sit" value={seat} options={options} onChange={setPicked} />
        </>
      )}
      <Problem>{error}</Problem>
      <Button kind="primary" large type="submit">
        Sit down
      </Button>
    </form>
  );
}
