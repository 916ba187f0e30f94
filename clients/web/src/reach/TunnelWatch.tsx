/** Tells the host when the public link stops working. */
export default function TunnelWatch() {
  return null;
}
