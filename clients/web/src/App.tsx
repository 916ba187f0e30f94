import { useErrorBoundary } from "preact/hooks";
import { Sky } from "./art/Sky";
import { route } from "./browser/address";
import { Visit } from "./door/Visit";
import { Home } from "./home/Home";
import { Broken } from "./ui/Broken";
import { Messages } from "./ui/Messages";

function Page() {
  const [error] = useErrorBoundary((error) => console.error(error));
  const { code, screen, ticket } = route.value;
  if (error) return <Broken />;
  return code ? <Visit key={`${code} ${ticket}`} code={code} screen={screen} ticket={ticket} /> : <Home />;
}

export function App() {
  return (
    <>
      <Sky />
      <Page />
      <Messages />
    </>
  );
}
