import { useEffect, useState } from "preact/hooks";

/** Whether `holds` has been true, without a break, for `duration_ms`. */
export function useLasting(holds: boolean, duration_ms: number): boolean {
  const [lasted, setLasted] = useState(false);
  useEffect(() => {
    if (!holds) return setLasted(false);
    const timer = setTimeout(() => setLasted(true), duration_ms);
    return () => clearTimeout(timer);
  }, [holds, duration_ms]);
  return holds && lasted;
}
