export { bearerToken, isSameSecret } from "./http/guards.ts";
export { HttpError, readJson, sendJson } from "./http/messages.ts";
export { showPage } from "./http/show-page.ts";
export { startWebServer, type WebRequest, type WebServer } from "./http/web-server.ts";
