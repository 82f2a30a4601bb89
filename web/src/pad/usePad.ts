import { useEffect, useState } from "preact/hooks";
import { openSocket } from "../net/socket";
import type { DoneReply, GoneMessage, RefusedReply } from "../wire/messages";
import type { PadMessage } from "../wire/pads";
import { pads, receive, remembered } from "./outbox";

type Message = PadMessage | GoneMessage | DoneReply | RefusedReply;

/** A pad, kept up to date. Until the server answers, it is the pad as this device last saw it. */
export function usePad(id: string) {
  const [gone, setGone] = useState<string>();
  const [offline, setOffline] = useState(false);
  useEffect(() => {
    let afresh = false;
    const socket = openSocket<Message>(`/pads/${id}/socket`, {
      ping: { type: "ping", id: 0 },
      onDrop() {
        afresh = true;
        setOffline(true);
      },
      onMessage(message) {
        if (message.type === "pad") {
          receive(message.pad, afresh);
          afresh = false;
          setOffline(false);
        } else if (message.type === "gone") {
          setGone(message.refusal.message);
          socket.close();
        }
      },
    });
    return socket.close;
  }, [id]);
  const last = remembered.peek();
  return { pad: pads.value[id] ?? (last?.id === id ? last : undefined), gone, offline };
}
