// A room with no rules and no state. A move names the sizes of the messages that it is to cause.

import { defineRoom, defineServer, Room } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";

const FILLER = Buffer.alloc(65536, "x").toString();

class Table extends Room {
  // With no state to patch, the usual 20 ticks a second would be wasted.
  patchRate = 60_000;
  seats = [];

  messages = {
    move: (client, [ack, shared, own]) => {
      const except = own.map(([seat]) => this.seats[seat]);
      for (const [seat, size] of own) this.seats[seat].send("update", FILLER.slice(0, size));
      if (shared) this.broadcast("update", FILLER.slice(0, shared), { except });
      client.send("ack", FILLER.slice(0, ack));
    },
  };

  onJoin(client, options) {
    if (options.seated) this.seats.push(client);
    client.send("welcome");
  }
}

const server = defineServer({
  greet: false,
  // As often as Reverie pings. The default is every 3 s, which would count against Colyseus.
  transport: new WebSocketTransport({ pingInterval: 10_000 }),
  rooms: { table: defineRoom(Table) },
});
await server.listen(Number(process.argv[2]), "127.0.0.1", 4096);
