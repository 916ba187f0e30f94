/** The audience's part of a room, for everyone in it. */
export default function Panel() {
  return null;
}
