import { render } from "preact";

render(<h1>Reverie</h1>, document.body);
