import "./styles/theme.css";
import "./styles/base.css";
import { render } from "preact";
import { App } from "./App";
import { connect } from "./server/socket";

render(<App />, document.body);
connect();
addEventListener("online", connect);
