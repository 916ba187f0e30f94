import { useLayoutEffect } from "preact/hooks";

/** With less height than this in sight, in pixels, the story takes all of it. */
const CRAMPED = 480;
/** From this width the story stands beside the row, and needs less. */
const WIDE = 560;
const CRAMPED_WIDE = 288;

/** Tells the stylesheet what a phone's keyboard leaves in sight. It covers the page, and no CSS unit says how much. */
export function useSpaceAboveKeyboard(): void {
  useLayoutEffect(() => {
    const sight = window.visualViewport;
    if (!sight) return;
    const { classList, style } = document.documentElement;
    const measure = () => {
      classList.toggle("keyboard-up", sight.height * sight.scale < (innerWidth < WIDE ? CRAMPED : CRAMPED_WIDE));
      style.setProperty("--sight-top", `${sight.offsetTop}px`);
      style.setProperty("--sight-height", `${sight.height}px`);
    };
    measure();
    sight.addEventListener("resize", measure);
    sight.addEventListener("scroll", measure);
    return () => {
      sight.removeEventListener("resize", measure);
      sight.removeEventListener("scroll", measure);
      classList.remove("keyboard-up");
    };
  }, []);
}
