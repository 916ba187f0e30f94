/** The page at `/decks`. */
export default function Decks() {
  return null;
}
