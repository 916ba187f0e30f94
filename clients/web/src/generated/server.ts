// Generated from the protocol: python -m reverie_protocol.schema | npm run types

export interface ServerStatus {
  url: string;
  reach: "anywhere" | "computer" | "network";
  hosting: "open" | "password" | "private_link";
  tunnel: ("down" | "up") | null;
}
