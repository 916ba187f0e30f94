const PUFFS = "M-26 34a21 21 0 01-9-40 20 20 0 0122-21 23 23 0 0143 13 25 25 0 01-4 48q-13 7-26 1-13 6-26-1z";

/** For an SVG, in a box from -50 to 50. It takes no place, so that no cloud can differ from another. */
export function Cloud({ tone = "plain" }: { tone?: "plain" | "lit" | "home" }) {
  const [shade, body, shine] = {
    plain: ["#7d6fd0", "#b3a8f2", "#d3cbff"],
    lit: ["#d9cdf5", "#fffdf6", "#fff"],
    home: ["#e0a670", "#ffe3ad", "#fff6e0"],
  }[tone];
  return (
    <>
      <path d={PUFFS} fill={shade} transform="translate(0 5)" />
      <path d={PUFFS} fill={body} />
      <path d="M-28-8q1-12 13-12M-4-26q9-10 21-3" fill="none" stroke={shine} stroke-width="5" stroke-linecap="round" />
      {tone === "home" && (
        <path
          d="M-20 8q6 7 12 0M8 8q6 7 12 0M-4 20q4 4 8 0"
          fill="none"
          stroke="#b9774a"
          stroke-width="3.5"
          stroke-linecap="round"
        />
      )}
    </>
  );
}

/** A memory hole, in the same box. */
export function Hole() {
  return (
    <>
      <circle r="47" fill="#8a5cf0" opacity=".55" />
      <circle r="41" fill="#0d0830" />
      <g class="hole-swirl" fill="none" stroke-linecap="round" stroke-width="5">
        <path d="M0 2a7 7 0 01-3-13 15 15 0 0119 15 24 24 0 01-32 19" stroke="#b48cff" />
        <path d="M-17 6a22 22 0 0114-30 32 32 0 0134 24" stroke="#6a48d8" />
        <path d="M-30-6h0M20 25h0M-2 33h0" stroke="#ffe49a" />
      </g>
    </>
  );
}
