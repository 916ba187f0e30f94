declare module "virtual:card-art" {
  /** The address of a JSON map of SVG documents, by picture name. */
  const url: string;
  export default url;
}
