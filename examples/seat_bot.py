"""Take a seat at a table and play it: python examples/seat_bot.py INVITE_LINK

It knows no rules. It proposes melds, and the server's previews say which are legal.
"""

import json
import secrets
import sys
from itertools import groupby
from typing import Any
from urllib.request import Request, urlopen

from websockets.sync.client import ClientConnection, connect


def sit_down(link: str) -> None:
    server, _, code = link.partition("/join/")
    me = {"Authorization": f"Bearer {secrets.token_urlsafe(32)}"}
    body, kind = json.dumps({"name": "Example"}).encode(), {"Content-Type": "application/json"}
    with urlopen(Request(f"{server}/api/invites/{code}", body, me | kind)) as answer:
        address = f"{server}/api/tables/{json.load(answer)['table']}/socket"
    with connect(address.replace("http", "ws", 1), additional_headers=me) as socket:
        Bot(socket).play()


class Bot:
    def __init__(self, socket: ClientConnection) -> None:
        self.socket = socket
        self.table = self.hear()["table"]

    def hear(self) -> Any:
        message = json.loads(self.socket.recv())
        if message["type"] == "state":
            self.table = message["table"]
        return message

    def ask(self, **request: object) -> Any:
        self.socket.send(json.dumps(request))
        while "id" not in (reply := self.hear()):
            pass
        return reply

    def play(self) -> None:
        while self.table["status"] != "finished":
            me = self.table["round"] and self.table["round"]["me"]
            if me and me["can"]:
                self.ask(type="play", version=self.table["version"], moves=[self.choose(me)])
            else:
                self.hear()
        print("Final scores:", self.table["standing"]["totals"])

    def choose(self, me: Any) -> Any:
        if "yes" in me["can"]:
            return {"verb": "yes"}
        if "draw" in me["can"]:
            return me["take"] or {"verb": "draw"}
        naturals = [card for card in me["hand"] if card != "JK" and card[0] not in "23"]
        ranks = [list(cards) for _, cards in groupby(naturals, key=lambda card: card[0])]
        sets = [{"target": cards[0][0], "cards": cards} for cards in ranks if len(cards) >= 3]
        for groups in filter(None, (sets, me["fitting"])):
            verdict = self.ask(type="preview", staged=groups)["preview"]["lay"]
            if not verdict["refusal"]:
                return {"verb": "meld", "groups": groups}
        return {"verb": "discard", "card": me["hand"][0]}


if __name__ == "__main__":
    sit_down(sys.argv[1])
