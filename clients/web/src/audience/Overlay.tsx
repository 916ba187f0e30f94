/** The page at `/CODE?overlay=corner`. */
export default function Overlay(_: { corner: string }) {
  return null;
}
