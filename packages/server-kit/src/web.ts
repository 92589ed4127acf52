export { HttpError } from "./http/messages.ts";
export { showPage } from "./http/show-page.ts";
export { startWebServer, type WebRequest, type WebServer } from "./http/web-server.ts";
