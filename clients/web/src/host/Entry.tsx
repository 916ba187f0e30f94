import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Avatar } from "../art/Avatar";
import type { Outsider } from "../generated/room";
import { ActButton } from "../room/ActButton";
import { useRoom } from "../room/context";
import { openSheet } from "../room/Sheets";
import { Choice } from "../ui/Choice";
import { Confirm } from "../ui/Dialog";
import { t } from "../wording";
import { Deed } from "./Deed";
import "./Entry.css";

const DOORS = ["open", "knock", "locked"] as const;
const NAMINGS = ["free", "filtered", "generated"] as const;

interface ListProps {
  title: string;
  people: Outsider[];
  buttons(person: Outsider): ComponentChildren;
  children?: ComponentChildren;
}

function Outsiders({ title, people, buttons, children }: ListProps) {
  if (!people.length) return null;
  return (
    <section class="outsiders">
      <h3>{title}</h3>
      {children}
      <ul class="roster">
        {people.map((person) => (
          <li key={person.id}>
            <Avatar avatar={person.avatar} />
            <div>
              <bdi>{person.name}</bdi>
            </div>
            {buttons(person)}
          </li>
        ))}
      </ul>
    </section>
  );
}

/** "Who can join": the host's say over the door, names, bans and the code. */
export function Entry() {
  const { room, you, session, send } = useRoom();
  const [changingCode, setChangingCode] = useState(false);
  const { knocking = [], banned = [] } = you.door ?? {};
  const door = room.locked ? "locked" : room.waiting_room ? "knock" : "open";

  function setDoor(wanted: (typeof DOORS)[number]) {
    const locked = wanted === "locked";
    // The waiting room first, or someone could walk in between the two.
    if (!locked) send({ type: "set_door", waiting_room: wanted === "knock" });
    if (locked || room.locked) send({ type: "lock", locked });
  }

  async function changeCode() {
    await send({ type: "new_code" });
    openSheet(room.stage === "lobby" ? null : "invite");
  }

  return (
    <>
      <Outsiders
        title={t("entry.knocking")}
        people={knocking}
        buttons={({ id, name }) => (
          <>
            <ActButton action={{ type: "admit", player: id }} label={t("entry.admit.one", { name })}>
              {t("entry.admit")}
            </ActButton>
            <ActButton
              action={{ type: "kick", player: id }}
              tone="bare"
              icon="close"
              label={t("entry.decline", { name })}
            />
          </>
        )}
      >
        {knocking.length > 1 && (
          <ActButton action={{ type: "admit" }} tone="gold">
            {t("entry.admit.all")}
          </ActButton>
        )}
      </Outsiders>
      <Choice
        legend={t("entry.door")}
        value={door}
        choices={DOORS.map((value) => ({ value, label: t(`entry.${value}`) }))}
        help={t(`entry.${door}.help`)}
        onChange={setDoor}
      />
      <Choice
        legend={t("entry.names")}
        value={room.naming}
        choices={NAMINGS.map((value) => ({ value, label: t(`entry.${value}`) }))}
        help={t(`entry.${room.naming}.help`)}
        onChange={(naming) => send({ type: "set_door", naming })}
      />
      <Outsiders
        title={t("entry.banned")}
        people={banned}
        buttons={({ id, name }) => (
          <ActButton action={{ type: "unban", player: id }} label={t("entry.unban.one", { name })}>
            {t("entry.unban")}
          </ActButton>
        )}
      />
      <Deed
        icon="shuffle"
        name={t("entry.code")}
        help={t("entry.code.help", { code: session.code })}
        onClick={() => setChangingCode(true)}
      />
      {changingCode && (
        <Confirm
          question={t("entry.code.ask")}
          consequence={t("entry.code.consequence")}
          yes={t("entry.code")}
          onYes={changeCode}
          onClose={() => setChangingCode(false)}
        />
      )}
    </>
  );
}
