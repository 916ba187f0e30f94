declare module "virtual:card-art" {
  /** SVG documents, by picture name. */
  const art: Record<string, string>;
  export default art;
}
