/** What the pages send for a preset. A stream's is played against its audience, which a program has to ask for. */
export const presetOptions = <Id extends string>(preset: Id) => ({
  preset,
  ...(preset === "stream" && { crowd: true }),
});
