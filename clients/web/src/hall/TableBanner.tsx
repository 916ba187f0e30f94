/** Under the top bar of a room that is one table of a hall. */
export default function TableBanner() {
  return null;
}
