import { byTable, useHall } from "../context";
import { amount, measureOf, tableName } from "../measures";
import { Trail } from "../Trail";
import { NAMED_TABLES, Names } from "./Seating";
import { Tiles } from "./Tiles";

/** Every table's dream, in the order of their numbers. One that has just ended looks like any other. */
export function Dreams() {
  const { room, board } = useHall();
  const { tables, pupils } = board;
  const named = tables.length <= NAMED_TABLES;
  const seated = byTable(named ? pupils : []);
  const contents = [tables.map(({ length }) => length), named && pupils.map(({ name, table }) => name + table)].join();
  return (
    <Tiles count={tables.length} contents={contents}>
      {tables.map((table) => (
        <li key={table.number}>
          <header>
            <h3>{tableName(table.number)}</h3>
            {named && table.length > 0 && <p>{amount(measureOf(room.game), table.length)}</p>}
            {!named && table.length > 0 && <p>{table.length}</p>}
          </header>
          <Trail table={table} />
          {named && <Names pupils={seated.get(table.number)} />}
        </li>
      ))}
    </Tiles>
  );
}
