import { signal } from "@preact/signals";

/** How often the server's address has changed under this page. In a QR code's address, it fetches the code anew. */
export const moves = signal(0);
