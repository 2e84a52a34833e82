import { render } from "preact";
import { App } from "./app.tsx";
import "./styles/base.css";
import "./styles/layout.css";
import "./styles/markdown.css";
import "./styles/message.css";
import "./styles/controls.css";
import "./styles/composer.css";

render(<App />, document.body);
