import type { ComponentChildren } from "preact";
import type { TableRules } from "../../rules/address";
import { SettingsForm } from "../../settings/SettingsForm";
import { choose } from "../../settings/settings";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Problem } from "../../ui/Notice";
import { useLoad } from "../../ui/useLoad";
import { Cut } from "../felt/Cut";
import { LookingBack } from "../score/ScoreSheet";
import { Lines, Totals } from "../score/SheetTables";
import type { TableLink, TableState } from "../state/link";

interface Props {
  state: TableState;
  onClose: () => void;
}

export const rulesOf = ({ rules, round, sides }: TableState): TableRules => ({
  rules,
  sides,
  players: round.players.length,
});

export type Opened = { dialog: "menu" | "scores" | "rules"; section?: number };

interface DialogsProps {
  opened?: Opened;
  state: TableState;
  link: TableLink;
  menu?: ComponentChildren;
  onOpen: (opened?: Opened) => void;
}

/** Whichever of the table's dialogs is open. */
export function Dialogs({ opened, state, link, menu, onOpen }: DialogsProps) {
  const shared = { state, onClose: () => onOpen(undefined) };
  switch (opened?.dialog) {
    case "menu":
      return (
        <MenuDialog {...shared} link={link} onRules={() => onOpen({ dialog: "rules" })}>
          {menu}
        </MenuDialog>
      );
    case "scores":
      return <ScoresDialog {...shared} />;
    case "rules":
      return <RulesDialog {...shared} section={opened.section} />;
    default:
      return null;
  }
}

interface MenuProps extends Props {
  link: TableLink;
  onRules: () => void;
  children?: ComponentChildren;
}

function MenuDialog({ state, link, onRules, onClose, children }: MenuProps) {
  return (
    <Dialog title="Menu" onClose={onClose}>
      <div class="row">
        {children}
        <Button onClick={onRules}>Rules</Button>
      </div>
      <SettingsForm
        pace={link.setPace && state.round.me ? state.pace : undefined}
        onPace={(pace) => {
          choose({ pace });
          link.setPace?.(pace);
        }}
      />
    </Dialog>
  );
}

function ScoresDialog({ state, onClose }: Props) {
  const { standing, round, cut } = state;
  return (
    <Dialog title="Scores" onClose={onClose}>
      <Totals standing={standing} round={round} />
      {standing.sheet && (
        <div>
          <Lines sheet={standing.sheet} round={round} />
          <LookingBack state={state} sheet={standing.sheet} />
        </div>
      )}
      {!!cut?.length && <Cut state={state} />}
    </Dialog>
  );
}

/** The rules over the table, so that nothing staged is lost. They are fetched only when wanted. */
function RulesDialog({ state, section, onClose }: Props & { section?: number }) {
  const book = useLoad(() => import("../../rules/Rulebook"), []);
  return (
    <Dialog title="Rules" onClose={onClose} wide>
      <Problem>{book.error}</Problem>
      {book.data && <book.data.Rulebook table={rulesOf(state)} section={section} />}
    </Dialog>
  );
}
