import { useEffect } from "preact/hooks";
import { NewPadForm } from "./NewPadForm";
import { OpenPad } from "./OpenPad";
import { sendAll } from "./outbox";

export default function PadPage({ id }: { id?: string }) {
  useEffect(sendAll, []);
  return id ? <OpenPad id={id} /> : <NewPadForm />;
}
